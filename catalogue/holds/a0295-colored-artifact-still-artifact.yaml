title: An artifact that is given a color is still an artifact
source: Official ruling on Prismwake Merrow, 2008-05-01
note: A change of color (105.3, 613.1e) does not touch card types.
for:
  X:
    cards: [Prismwake Merrow, Quickchange]
  Y:
    cards: [Ornithopter, Universal Automaton, Baleful Strix, 'Karn, Silver Golem']
board:
- Y
- resolve: X
  targets: [Y]
  choices: {color: R}
expect:
  objects:
    Y:
      colors: [R]
      types: {as: printed}
only_understood: true
