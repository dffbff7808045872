title: The transformed creature has just the new color and creature type, is no other card type, and keeps its supertypes
source: Official ruling on Oko, Thief of Crowns, 2019-10-04
note: New types and colors replace the old (205.1a, 105.3); nothing touches supertypes.
for:
  X:
    cards: ['Oko, Thief of Crowns']
  Y:
    cards: ['Karn, Silver Golem', Woodland Changeling, Courser of Kruphix, Ohran Viper, Dryad Arbor]
board:
- Y
- Hill Giant
- resolve: X
  id: First
  targets: [Y]
- resolve: X
  id: Again
  targets: [Hill Giant]
expect:
  objects:
    Hill Giant:
      subtypes:
        lacks: [Giant]
      colors:
        lacks: [R]
    Y:
      types: [Creature]
      supertypes: {as: printed}
      subtypes:
        as: {object: Hill Giant}
      colors:
        as: {object: Hill Giant}
only_understood: true
