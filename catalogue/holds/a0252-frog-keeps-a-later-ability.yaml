title: A creature turned into a Frog keeps an ability that it gains afterwards
source: Official ruling on Polymorphist's Jest, 2014-07-18
note: Layer 6 goes by timestamp (613.1f, 613.7).
for:
  X:
    cards: ["Polymorphist's Jest"]
  Y:
    cards: ["Serra Angel", "Woodland Changeling", "Karn, Silver Golem", "Tarmogoyf"]
board: [Y, {resolve: X, targets: [you]}, {resolve: Double Cleave, targets: [Y]}]
expect: {objects: {Y: {keywords: [double strike]}}}
only_understood: true
