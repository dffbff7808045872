title: "Control of the artifact outlasts the turn and the creature that took it"
source: "Official ruling on Thieving Skydiver, 2020-09-25"
note: "An effect with no stated duration lasts for the rest of the game (611.2a)."
for:
  X:
    cards: ["Thieving Skydiver"]
board:
  - {card: Sol Ring, controller: opponent}
  - {card: X, facts: {kicked: true}, choices: {x: 1}}
  - {resolve: X, targets: [Sol Ring]}
  - {leaves: X}
  - {end_turn: true}
expect:
  objects:
    Sol Ring: {controller: you}
only_understood: true
