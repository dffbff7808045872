title: "A creature keeps an ability that it gains after Will took its others"
source: "Official ruling on Will Kenrith, 2018-06-08"
note: "Gaining and losing abilities apply in timestamp order in layer 6 (613.1f, 613.7)."
for:
  X:
    cards: ["Will Kenrith"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
board:
  - Y
  - {resolve: Double Cleave, targets: [Y]}
  - {resolve: X, option: "+2", targets: [Y]}
  - {resolve: Jump, targets: [Y]}
expect:
  objects: {Y: {keywords: [flying], toughness: 3}}
only_understood: true
