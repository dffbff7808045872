title: 'chain:2, layer 6: Syphon Sliver, Lignify'
note: In layer 6, Syphon Sliver depends on Lignify.
board:
  - Syphon Sliver
  - {card: Lignify, attached_to: Syphon Sliver}
expect:
  objects:
    Syphon Sliver:
      name: Syphon Sliver
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Treefolk]
      colors: [B]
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
    - {effect: Syphon Sliver, depends_on: Lignify, because: existence, layer: '6'}
  order:
    '4': [Lignify]
    '6': [Lignify]
    7b: [Lignify]
  loops: []
  never_applied: [Syphon Sliver]
  dies: []
