title: 'dependency:applies_to, layer 4: Ygra, Eater of All, Corrupted Zendikon'
note: In layer 4, Ygra, Eater of All waits for Corrupted Zendikon, which changes what it applies to,
  so Forest has the type Artifact.
board:
  - Forest
  - Ygra, Eater of All
  - {card: Corrupted Zendikon, attached_to: Forest}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Food, Ooze]
      colors: [B]
      power: 3
      toughness: 3
      keywords: []
      mana: [G]
      abilities_from: ['Ygra, Eater of All']
    Ygra, Eater of All:
      name: Ygra, Eater of All
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Elemental, Cat]
      colors: [B, G]
      power: 6
      toughness: 6
      keywords: [ward]
      mana: []
      abilities_from: ['Ygra, Eater of All']
    Corrupted Zendikon:
      name: Corrupted Zendikon
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Corrupted Zendikon]
  depends:
    - {effect: 'Ygra, Eater of All', depends_on: Corrupted Zendikon, because: applies_to, layer: '4'}
  order:
    '4': [Corrupted Zendikon, 'Ygra, Eater of All']
    '5': [Corrupted Zendikon]
    '6': ['Ygra, Eater of All']
    7b: [Corrupted Zendikon]
  loops: []
  never_applied: []
  dies: []
