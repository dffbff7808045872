title: "A creature that becomes a copy of itself looks the same"
source: "Official ruling on Cytoshape, 2006-05-01"
note: "It gets the copiable values that it already had (707.2)."
for:
  X:
    cards: ["Cytoshape"]
  Y:
    cards: ["Tarmogoyf", "Ornithopter", "Woodland Changeling", "Dryad Arbor", "Blisterpod"]
board:
  - Forest
  - {card: Y, counters: {"+1/+1": 1}}
  - {resolve: X, targets: [Y, Y]}
expect:
  objects:
    Y: {name: {as: {without: X}}, power: {as: {without: X}}, subtypes: {as: {without: X}}, colors: {as: {without: X}}, abilities: {as: {without: X}}}
  order: {"1a": [X]}
only_understood: true
