title: "Bonuses and counters apply on top of a newly set base power, in any order"
source: "Official ruling on Rowan, Scholar of Sparks // Will, Scholar of Frost, 2021-04-16"
note: "Bonuses and counters apply in layer 7c, after a size is set in 7b, whatever their age (613.4b, 613.4c)."
for:
  X:
    cards: ["Will, Scholar of Frost", "Square Up", "Symmetry Sage"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
board:
  - Y
  - {resolve: Giant Growth, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y], id: C}
  - {resolve: X, id: E, targets: [Y]}
  - {card: Craw Wurm, id: Ref}
  - {resolve: X, id: F, targets: [Ref]}
expect:
  objects: {Ref: {power: {at_most: 4}}, Y: {power: {as: {object: Ref}, plus: 4}}}
only_understood: true
