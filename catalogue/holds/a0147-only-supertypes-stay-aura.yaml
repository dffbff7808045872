title: The transformed creature has just the new color and creature type, is no other card type, and keeps its supertypes
source: Official ruling on Frogify, 2020-08-07
note: New types and colors replace the old (205.1a, 105.3); nothing touches supertypes.
for:
  X:
    cards: [Frogify, Kenrith's Transformation]
  Y:
    cards: ['Karn, Silver Golem', Woodland Changeling, Courser of Kruphix, Ohran Viper, Dryad Arbor]
board:
- Y
- Hill Giant
- {card: X, attached_to: Y}
- {card: X, id: Again, attached_to: Hill Giant}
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
