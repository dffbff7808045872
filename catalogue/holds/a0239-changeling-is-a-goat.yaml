title: Goatnap gives a changeling the bonus for Goats
source: Official ruling on Goatnap, 2019-06-14
note: A changeling is every creature type (702.73a).
for:
  X:
    cards: [Goatnap]
  Y:
    cards: [Woodland Changeling, Universal Automaton, Chameleon Colossus]
board:
- {card: Y, controller: opponent}
plays:
- cast: X
  targets: [Y]
expect:
  objects:
    Y:
      controller: you
      power: {as: printed, plus: 3}
only_understood: true
