title: "Making another creature 1/1 replaces an earlier setting, and keeps bonuses, counters and a switch"
source: "Official ruling on Snakeform, 2009-10-01"
note: "Setting effects apply in layer 7b by timestamp, then modifiers in 7c, then switches in 7d (613.4b, 613.4c, 613.4d, 613.7)."
for:
  X:
    cards: ["Snakeform"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
board:
  - Y
  - {resolve: About Face, targets: [Y]}
  - {resolve: Brute Strength, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y]}
  - {effect: Target creature has base power and toughness 9/9 until end of turn., id: Earlier, targets: [Y]}
  - {resolve: X, id: E, targets: [Y]}
expect:
  objects: {Y: {power: 3, toughness: 5}}
only_understood: true
