title: A land creature that is made a 0/0 Elemental keeps its counters and bonuses
source: Official ruling on Cyclone Sire, 2016-01-22
note: The newest setting effect wins in layer 7b, and bonuses follow in 7c (613.4b, 613.4c, 613.7).
for:
  X:
    cards: ["Cyclone Sire", "Wall of Resurgence"]
board: [{card: Mutavault, counters: {"+1/+1": 1}}, {resolve: Mutavault}, {resolve: Giant Growth, targets: [Mutavault]}, {put_counters: {"+1/+1": 3}, targets: [Mutavault]}, {resolve: X, targets: [Mutavault]}]
expect: {objects: {Mutavault: {base_power: 0, base_toughness: 0, power: 7, toughness: 7}}}
only_understood: true
