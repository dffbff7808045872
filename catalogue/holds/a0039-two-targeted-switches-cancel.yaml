title: Switching a creature twice leaves its power and toughness as they were
source: Official ruling on About Face, 2021-03-19
note: Each switch applies in turn in layer 7d (613.4d), so two cancel out.
for:
  X:
    cards: [About Face, Crookclaw Transmuter, Dwarven Thaumaturgist, Inside Out, Merfolk Thaumaturgist, Strange Inversion,
      Transmutation, Twisted Image]
  Y:
    cards: [Tarmogoyf, Ornithopter, Craw Wurm, 'Doran, the Siege Tower']
board:
- Y
- Horned Turtle
- resolve: X
  id: Once
  targets: [Horned Turtle]
- resolve: X
  id: First
  targets: [Y]
- resolve: X
  id: Second
  targets: [Y]
expect:
  objects:
    Horned Turtle: {power: 4, toughness: 1}
    Y:
      power:
        as: {before: First}
      toughness:
        as: {before: First}
only_understood: true
