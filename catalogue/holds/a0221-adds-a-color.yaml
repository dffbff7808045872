title: "The color is added to those that a permanent has"
source: "Official ruling on Indigo Faerie, 2008-08-01"
note: "An effect that says in addition keeps the old colors (105.3, 613.1e)."
for:
  X:
    cards: ["Indigo Faerie"]
  Y:
    types: [Creature]
    legal: pauper
board:
  - Y
  - {resolve: X, targets: [Y]}
expect:
  objects:
    Y: {colors: {as: {without: X}, has: [U]}}
only_understood: true
