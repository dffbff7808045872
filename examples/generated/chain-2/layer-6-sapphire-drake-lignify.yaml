title: 'chain:2, layer 6: Sapphire Drake, Lignify'
note: In layer 6, Sapphire Drake depends on Lignify.
board:
  - Sapphire Drake
  - {card: Lignify, attached_to: Sapphire Drake}
expect:
  objects:
    Sapphire Drake:
      name: Sapphire Drake
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Treefolk]
      colors: [U]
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
    - {effect: Sapphire Drake, depends_on: Lignify, because: existence, layer: '6'}
  order:
    '4': [Lignify]
    '6': [Lignify]
    7b: [Lignify]
  loops: []
  never_applied: [Sapphire Drake]
  dies: []
