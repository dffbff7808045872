title: A creature made a Fish has just that creature type and is just blue, but keeps its card types and supertypes
source: Official ruling on Ichthyomorphosis, 2020-01-24
note: A new creature type replaces only creature types (205.1a), and a new color the old ones (105.3).
for:
  X:
    cards: [Ichthyomorphosis]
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
      types: {as: printed}
      supertypes: {as: printed}
      subtypes:
        has: [Fish]
        lacks: [Golem, Dryad, Centaur, Snake, Shapeshifter]
      colors: [U]
only_understood: true
