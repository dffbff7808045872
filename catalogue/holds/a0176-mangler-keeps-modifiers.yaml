title: "Bonuses, counters and a switch apply to a base power taken from another creature"
source: "Official ruling on Riptide Mangler, 2015-02-25"
note: "Bonuses, counters and switches apply after a size is set, whatever their age (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Riptide Mangler"]
board:
  - X
  - Craw Wurm
  - {resolve: Brute Strength, targets: [X]}
  - {put_counters: {"+1/+1": 1}, targets: [X]}
  - {resolve: About Face, targets: [X]}
  - {resolve: X, targets: [Craw Wurm]}
expect:
  objects: {X: {power: 5, toughness: 10}}
only_understood: true
