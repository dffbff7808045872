title: "The land that Titania animates stays a creature in later turns, and without her"
source: "Official ruling on Titania, Gaea Incarnate, 2022-10-14"
note: "An effect with no stated duration lasts for the rest of the game (611.2a)."
for:
  X:
    cards: ["Titania, Gaea Incarnate"]
  Y: {cards: ["Forest", "Darksteel Citadel", "Pendelhaven"]}
board:
  - Y
  - X
  - {put_counters: {"+1/+1": 4}, targets: [Y]}
  - {resolve: X, targets: [Y]}
  - {end_turn: true}
  - {leaves: X}
  - {end_turn: true}
expect:
  objects: {Y: {types: {has: [Land, Creature]}, power: 4, keywords: {has: [haste]}}}
only_understood: true
