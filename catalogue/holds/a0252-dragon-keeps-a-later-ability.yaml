title: A creature turned into a Dragon keeps an ability that it gains afterwards
source: Official ruling on Dragonshift, 2013-04-15
note: Layer 6 goes by timestamp (613.1f, 613.7).
for:
  X:
    cards: ["Dragonshift"]
  Y:
    cards: ["Serra Angel", "Woodland Changeling", "Karn, Silver Golem", "Tarmogoyf"]
board: [Y, {resolve: X, targets: [Y]}, {resolve: Double Cleave, targets: [Y]}]
expect: {objects: {Y: {keywords: [flying, double strike]}}}
only_understood: true
