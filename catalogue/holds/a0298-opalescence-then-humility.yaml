title: "With Opalescence before Humility, the animated enchantments are 1/1"
source: "Official ruling on Humility, 2009-10-01"
note: "Humility keeps applying in layer 7b after it loses its ability (613.6), and timestamps order the two setting effects (613.7)."
for:
  X:
    cards: ["Humility"]
board:
  - Opalescence
  - X
  - Worship
expect:
  objects: {X: {power: 1, toughness: 1, abilities: []}, Worship: {power: 1, toughness: 1, abilities: []}}
only_understood: true
