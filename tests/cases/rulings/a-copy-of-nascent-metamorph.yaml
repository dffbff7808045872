title: A copy of Nascent Metamorph stays what it was copying when the turn ends
source: Nascent Metamorph, ruling of 2020-04-17
board:
  - Nascent Metamorph
  - {card: Serra Angel, zone: library, owner: opponent}
  - {resolve: Nascent Metamorph, targets: [opponent, Serra Angel]}
  - {card: Clone, copy_of: Nascent Metamorph}
  - end_turn: true
expect:
  objects:
    Nascent Metamorph: {name: Nascent Metamorph, power: 1}
    Clone: {name: Serra Angel, power: 4}
