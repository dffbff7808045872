title: 'chain:2, layer 6: Kor Scythemaster, Lignify'
note: In layer 6, Kor Scythemaster depends on Lignify.
board:
  - Kor Scythemaster
  - {card: Lignify, attached_to: Kor Scythemaster}
expect:
  objects:
    Kor Scythemaster:
      name: Kor Scythemaster
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Treefolk]
      colors: [W]
      power: 0
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Lignify:
      name: Lignify
      controller: you
      supertypes: []
      types: [Kindred, Enchantment]
      subtypes: [Treefolk, Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Lignify]
  depends:
    - {effect: Kor Scythemaster, depends_on: Lignify, because: existence, layer: '6'}
  order:
    '4': [Lignify]
    '6': [Lignify]
    7b: [Lignify]
  loops: []
  never_applied: [Kor Scythemaster]
  dies: []
