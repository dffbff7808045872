title: 'dependency, layer 4: Illusionary Terrain, Convincing Mirage'
note: In layer 4, Illusionary Terrain waits for Convincing Mirage, which changes what it applies to,
  so Island has the subtype Mountain, not Forest.
board:
  - Island
  - card: Illusionary Terrain
    choices: {from: Forest, to: Mountain}
  - card: Convincing Mirage
    attached_to: Island
    choices: {land_type: Forest}
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Mountain]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [R]
      abilities_from: []
    Illusionary Terrain:
      name: Illusionary Terrain
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: [cumulative upkeep]
      mana: []
      abilities_from: [Illusionary Terrain]
    Convincing Mirage:
      name: Convincing Mirage
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Convincing Mirage]
  depends:
    - {effect: Illusionary Terrain, depends_on: Convincing Mirage, because: applies_to, layer: '4'}
  order:
    '4': [Convincing Mirage, Illusionary Terrain]
  loops: []
  never_applied: []
  dies: []
