title: "Bonuses, counters and a switch apply to the new base size in any order"
source: "Official ruling on Creeperhulk, 2014-11-07"
note: "Bonuses, counters and switches apply after a size is set, whatever their age (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Creeperhulk"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
timestamps: any
board:
  - Y
  - {resolve: Brute Strength, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y]}
  - {resolve: About Face, targets: [Y]}
  - {resolve: X, targets: [Y]}
expect:
  objects: {Y: {power: 7, toughness: 9}}
only_understood: true
