title: "A switch applies after every other change to power and toughness, in any order"
source: "Official ruling on Dwarven Thaumaturgist, 2013-04-15"
note: "Switching is the last sublayer, 7d, after setting and modifying (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Dwarven Thaumaturgist", "Inside Out", "Strange Inversion", "Transmutation", "Twisted Image"]
  Y:
    cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Woodland Changeling"]
board:
  - Y
  - {resolve: X, targets: [Y]}
  - {resolve: Sure Strike, targets: [Y]}
  - {resolve: Diminish, targets: [Y]}
timestamps: any
expect:
  objects:
    Y: {power: 1, toughness: 4}
only_understood: true
