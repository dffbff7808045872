title: A creature that got first strike from Swarm Surge keeps it on gaining a color
source: Official ruling on Swarm Surge, 2015-08-25
note: The affected creatures are fixed on resolution (611.2c).
for:
  X:
    cards: [Swarm Surge]
  Y:
    cards: [Ornithopter, Blisterpod, 'Karn, Silver Golem', Universal Automaton]
board:
- Y
- Grizzly Bears
- {resolve: X}
- resolve: Thoughtlace
  targets: [Y]
expect:
  objects:
    Y:
      colors: [U]
      keywords:
        has: [first strike]
    Grizzly Bears:
      keywords: []
only_understood: true
