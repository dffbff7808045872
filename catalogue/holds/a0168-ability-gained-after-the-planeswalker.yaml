title: "A creature keeps an ability that it gains after the loyalty ability took its others"
source: "Official ruling on Oko, Thief of Crowns, 2019-10-04"
note: "Gaining and losing abilities apply in timestamp order in layer 6 (613.1f, 613.7)."
for:
  X:
    cards: ["Oko, Thief of Crowns"]
  Y: {types: [Creature], legal: pauper}
board:
  - Y
  - {resolve: Double Cleave, targets: [Y]}
  - {resolve: X, option: "+1", targets: [Y]}
  - {resolve: Jump, targets: [Y]}
expect:
  objects: {Y: {keywords: [flying], toughness: 3}}
only_understood: true
