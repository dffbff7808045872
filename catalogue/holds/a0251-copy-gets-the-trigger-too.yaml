title: A creature that copies the shapeshifter is what it is copying, with its trigger too
source: Official ruling on Artisan of Forms, 2013-09-15
note: The retained ability is part of the copiable values (707.9a, 707.3).
for:
  X:
    cards: [Artisan of Forms, Cryptoplasm]
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel]
board:
- X
- Y
- resolve: X
  targets: [Y]
- Hill Giant
- resolve: True Polymorph
  targets: [Hill Giant, X]
expect:
  objects:
    Hill Giant:
      name: Y
      abilities:
        as: {object: X}
      abilities_from: [X, Y]
only_understood: true
