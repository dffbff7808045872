title: "With Humility after two Opalescences, all three are 1/1"
source: "Official ruling on Humility, 2006-02-01"
note: "All three apply in layer 7b in timestamp order, though their abilities are gone (613.4b, 613.6, 613.7)."
for:
  X:
    cards: ["Humility"]
board:
  - {card: Opalescence, id: A}
  - {card: Opalescence, id: B}
  - X
expect:
  objects: {A: {power: 1, toughness: 1, abilities: []}, B: {power: 1, toughness: 1, abilities: []}, X: {power: 1, toughness: 1, abilities: []}}
only_understood: true
