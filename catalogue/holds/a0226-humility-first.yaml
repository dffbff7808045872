title: "With Humility before two Opalescences, all three are 4/4"
source: "Official ruling on Humility, 2006-02-01"
note: "All three apply in layer 7b in timestamp order, though their abilities are gone (613.4b, 613.6, 613.7)."
for:
  X:
    cards: ["Humility"]
board:
  - X
  - {card: Opalescence, id: A}
  - {card: Opalescence, id: B}
expect:
  objects: {A: {power: 4, toughness: 4, abilities: []}, B: {power: 4, toughness: 4, abilities: []}, X: {power: 4, toughness: 4, abilities: []}}
only_understood: true
