title: "timestamp, layer 7b: Awakened Awareness, Kenrith's Transformation"
note: In layer 7b, timestamps put Awakened Awareness before Kenrith's Transformation, so Glass Golem
  is 3/3, not 1/1.
board:
  - Glass Golem
  - {card: Awakened Awareness, attached_to: Glass Golem}
  - {card: Kenrith's Transformation, attached_to: Glass Golem}
expect:
  objects:
    Glass Golem:
      name: Glass Golem
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elk]
      colors: [G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Awakened Awareness:
      name: Awakened Awareness
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Awakened Awareness]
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
  depends: []
  order:
    '4': [Kenrith's Transformation]
    '5': [Kenrith's Transformation]
    '6': [Kenrith's Transformation]
    7b: [Awakened Awareness, Kenrith's Transformation]
  loops: []
  never_applied: []
  dies: []
