title: "With Humility before Opalescence, the animated enchantments are 4/4"
source: "Official ruling on Opalescence, 2009-10-01"
note: "Humility keeps applying in layer 7b after it loses its ability (613.6), and timestamps order the two setting effects (613.7)."
for:
  X:
    cards: ["Opalescence"]
board:
  - Humility
  - X
  - Worship
expect:
  objects: {Humility: {power: 4, toughness: 4, abilities: []}, Worship: {power: 4, toughness: 4, abilities: []}}
only_understood: true
