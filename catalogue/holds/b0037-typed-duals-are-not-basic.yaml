title: Two of these dual lands do not let a third enter untapped
source: Official ruling on Canopy Vista, 2015-08-25
note: A land is basic only by its supertype, whatever its land types (205.4c).
for:
  X:
    cards: [Canopy Vista, Cinder Glade, Prairie Stream, Smoldering Marsh, Sunken Hollow]
  Y:
    cards: [Canopy Vista, Cinder Glade, Prairie Stream, Smoldering Marsh, Sunken Hollow]
board:
- {card: Y, count: 2}
- {card: X, zone: hand}
plays:
- {play: X}
expect:
  objects:
    X: {zone: battlefield, tapped: true}
    Y:
      supertypes: []
only_understood: true
