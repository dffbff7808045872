title: "A creature keeps an ability that it gains after a spell took its abilities"
source: "Official ruling on Frogify, 2020-08-07"
note: "Gaining and losing abilities apply in timestamp order in layer 6 (613.1f, 613.7)."
for:
  X:
    cards: ["Frogify", "Gift of Tusks", "Heliod's Punishment", "Humble", "Ichthyomorphosis", "Kasmina's Transmutation", "Kenrith's Transformation", "Mystic Subdual", "Ovinize", "Reprobation", "Snakeform", "Turn // Burn", "Turn to Frog"]
    types: [Instant]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
board:
  - Y
  - {resolve: Double Cleave, targets: [Y]}
  - {resolve: X, targets: [Y]}
  - {resolve: Jump, targets: [Y]}
expect:
  objects: {Y: {keywords: [flying]}}
only_understood: true
