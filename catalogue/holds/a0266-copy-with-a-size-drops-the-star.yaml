title: "Volrath stays 7/5 as a copy of a creature with stars for its size"
source: "Official ruling on Volrath, the Shapestealer, 2019-08-23"
note: "A copy effect that gives a size does not copy the ability that defines it (707.9d)."
for:
  X:
    cards: ["Volrath, the Shapestealer"]
  Y: {cards: ["Tarmogoyf", "Nightmare", "Maro", "Pack Rat"]}
board:
  - {card: Swamp, count: 3}
  - X
  - {card: Y, counters: {"+1/+1": 1}}
  - {resolve: X, targets: [Y]}
expect:
  objects: {X: {name: Y, power: 7, toughness: 5}}
only_understood: true
