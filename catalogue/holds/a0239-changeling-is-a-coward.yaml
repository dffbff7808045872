title: Pyrophobia stops a changeling from blocking
source: Official ruling on Pyrophobia, 2019-06-14
note: A changeling is every creature type (702.73a).
for:
  X:
    cards: [Pyrophobia]
  Y:
    cards: [Woodland Changeling, Universal Automaton, Chameleon Colossus]
board:
- Grizzly Bears
- {card: Y, controller: opponent}
- {card: Craw Wurm, controller: opponent}
plays:
- cast: X
  targets: [Craw Wurm]
- attack: [Grizzly Bears]
- block: {Y: Grizzly Bears}
expect:
  illegal: {play: 3}
only_understood: true
