title: "Humility leaves bonuses, counters and switches to apply to 1/1"
source: "Official ruling on Humility, 2009-10-01"
note: "The sublayers go 7a, 7b, 7c, 7d (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Humility"]
  Y:
    types: [Creature]
    legal: pauper
board:
  - {card: Y, counters: {"+1/+1": 1}}
  - {resolve: Sure Strike, targets: [Y]}
  - {resolve: Twisted Image, targets: [Y]}
  - X
expect:
  objects:
    Y: {power: 2, toughness: 5}
only_understood: true
