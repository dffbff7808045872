title: 'chain:2, layer 6: Rhox Pikemaster, Unable to Scream'
note: In layer 6, Rhox Pikemaster depends on Unable to Scream.
board:
  - Rhox Pikemaster
  - {card: Unable to Scream, attached_to: Rhox Pikemaster}
expect:
  objects:
    Rhox Pikemaster:
      name: Rhox Pikemaster
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Rhino, Soldier, Toy]
      colors: [W]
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
    - {effect: Rhox Pikemaster, depends_on: Unable to Scream, because: existence, layer: '6'}
  order:
    '4': [Unable to Scream]
    '6': [Unable to Scream]
    7b: [Unable to Scream]
  loops: []
  never_applied: [Rhox Pikemaster]
  dies: []
