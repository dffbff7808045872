title: "Bonuses, counters and switches apply to an animated artifact whenever they began"
source: "Official ruling on Skilled Animator, 2020-11-10"
note: "Setting is layer 7b, and they apply in 7c and 7d (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Skilled Animator", "Tezzeret, Cruel Machinist"]
  Y:
    cards: ["Ornithopter", "Traxos, Scourge of Kroog", "Master of Etherium"]
board:
  - Y
  - {resolve: Sure Strike, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y]}
  - {resolve: Twisted Image, targets: [Y]}
  - X
  - {resolve: X, option: 1, targets: [Y]}
expect:
  objects:
    Y: {base_power: 5, power: 6, toughness: 9}
only_understood: true
