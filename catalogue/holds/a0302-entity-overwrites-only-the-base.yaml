title: "Mirror Entity replaces an earlier base size and leaves bonuses, counters and a switch"
source: "Official ruling on Mirror Entity, 2021-03-19"
note: "Setting effects apply in layer 7b by timestamp, then modifiers and switches (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Mirror Entity"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
board:
  - X
  - Y
  - {resolve: About Face, targets: [Y]}
  - {resolve: Brute Strength, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y]}
  - {effect: Target creature has base power and toughness 9/9 until end of turn., id: Earlier, targets: [Y]}
  - {resolve: X, choices: {x: 2}}
expect:
  objects: {Y: {power: 4, toughness: 6}}
only_understood: true
