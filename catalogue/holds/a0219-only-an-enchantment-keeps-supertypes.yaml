title: A creature made only an enchantment loses the subtypes of its lost types and keeps its supertypes
source: Official ruling on Enchantmentize, 2019-11-12
note: Subtypes go with the card type that they belong to (205.1a).
for:
  X:
    cards: [Enchantmentize, One with the Stars]
  Y:
    types: [Artifact, Creature]
    supertypes: [Legendary]
    unless:
      types: [Enchantment]
board:
- Y
- {card: X, attached_to: Y}
expect:
  objects:
    Y:
      types: [Enchantment]
      subtypes: []
      supertypes: {as: printed}
only_understood: true
