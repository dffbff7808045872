title: A creature made a Serpent keeps its abilities
source: Official ruling on Startling Development, 2020-04-17
note: The effect changes types and size (205.1a, 613.4b), and removes nothing in layer 6 (613.1f).
for:
  X:
    cards: [Startling Development]
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel, Llanowar Elves]
board:
- Y
- resolve: X
  targets: [Y]
expect:
  objects:
    Y:
      subtypes: [Serpent]
      abilities:
        as: {without: X}
only_understood: true
