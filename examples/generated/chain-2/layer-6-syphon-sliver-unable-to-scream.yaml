title: 'chain:2, layer 6: Syphon Sliver, Unable to Scream'
note: In layer 6, Syphon Sliver depends on Unable to Scream.
board:
  - Syphon Sliver
  - {card: Unable to Scream, attached_to: Syphon Sliver}
expect:
  objects:
    Syphon Sliver:
      name: Syphon Sliver
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Sliver, Toy]
      colors: [B]
      power: 0
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Unable to Scream:
      name: Unable to Scream
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Unable to Scream]
  depends:
    - {effect: Syphon Sliver, depends_on: Unable to Scream, because: existence, layer: '6'}
  order:
    '4': [Unable to Scream]
    '6': [Unable to Scream]
    7b: [Unable to Scream]
  loops: []
  never_applied: [Syphon Sliver]
  dies: []
