title: "A setting effect that begins later replaces that of the ability"
source: "Official ruling on Battlegate Mimic, 2009-10-01"
note: "Setting effects apply in layer 7b by timestamp, then modifiers in 7c, then switches in 7d (613.4b, 613.4c, 613.4d, 613.7)."
for:
  X:
    cards: ["Battlegate Mimic", "Graven Dominator", "Marsh Flitter", "Nightsky Mimic", "Riverfall Mimic", "Shorecrasher Mimic", "Wall of Tombstones", "Woodlurker Mimic"]
board:
  - {card: Ornithopter, id: O}
  - X
  - {resolve: X, id: E}
  - {resolve: Square Up, targets: [O]}
  - {resolve: Square Up, targets: [X], id: Later}
expect:
  objects: {O: {power: 4, toughness: 4}, X: {power: 4, toughness: 4}}
  order: {"7b": [E, Later]}
only_understood: true
