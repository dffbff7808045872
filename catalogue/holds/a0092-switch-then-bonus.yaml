title: "A power bonus that comes after a switch ends up on toughness"
source: "Official ruling on About Face, 2021-03-19"
note: "Switching is the last sublayer, 7d, after setting and modifying (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["About Face", "Crookclaw Transmuter", "Invert // Invent", "Merfolk Thaumaturgist"]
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
