title: "The control change outlasts the turn and its source"
source: "Official ruling on Karrthus, Tyrant of Jund, 2020-08-07"
note: "An effect with no stated duration lasts for the rest of the game (611.2a)."
for:
  X:
    cards: ["Karrthus, Tyrant of Jund"]
board:
  - {card: Shivan Dragon, id: D, controller: opponent}
plays:
  - {cast: X}
  - {cast: Murder, by: opponent, targets: [X]}
  - {end_turn: true}
  - {end_turn: true}
expect:
  objects: {D: {controller: you}, X: {zone: graveyard}}
only_understood: true
