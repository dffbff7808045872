title: Volrath stays 7/5 as a copy of a creature that defines its own size
source: Volrath, the Shapestealer, ruling of 2019-08-23
board:
  - {card: "Volrath, the Shapestealer", id: Volrath}
  - {card: Forest, count: 3}
  - {card: Dakkon Blackblade, counters: {"-1/-1": 1}, controller: opponent}
  - {resolve: Volrath, targets: [Dakkon Blackblade]}
  - end_turn: true
expect:
  objects:
    Volrath: {name: Dakkon Blackblade, power: 7, toughness: 5}
