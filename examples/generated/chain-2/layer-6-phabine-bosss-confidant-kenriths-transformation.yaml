title: "chain:2, layer 6: Phabine, Boss's Confidant, Kenrith's Transformation"
note: In layer 6, Phabine, Boss's Confidant depends on Kenrith's Transformation.
board:
  - Phabine, Boss's Confidant
  - {card: Kenrith's Transformation, attached_to: "Phabine, Boss's Confidant"}
expect:
  objects:
    Phabine, Boss's Confidant:
      name: Phabine, Boss's Confidant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Elk]
      colors: [G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Kenrith's Transformation:
      name: Kenrith's Transformation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Kenrith's Transformation]
  depends:
    - {effect: "Phabine, Boss's Confidant", depends_on: Kenrith's Transformation, because: existence,
      layer: '6'}
  order:
    '4': [Kenrith's Transformation]
    '5': [Kenrith's Transformation]
    '6': [Kenrith's Transformation]
    7b: [Kenrith's Transformation]
  loops: []
  never_applied: ["Phabine, Boss's Confidant"]
  dies: []
