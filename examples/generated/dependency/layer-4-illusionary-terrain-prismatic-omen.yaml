title: 'dependency, layer 4: Illusionary Terrain, Prismatic Omen'
note: In layer 4, Illusionary Terrain waits for Prismatic Omen, which changes what it applies to, so
  Forest lacks the subtype Forest, Island, Mountain, Swamp.
board:
  - Forest
  - card: Illusionary Terrain
    choices: {from: Mountain, to: Plains}
  - Prismatic Omen
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Plains]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [W]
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
    Prismatic Omen:
      name: Prismatic Omen
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Prismatic Omen]
  depends:
    - {effect: Illusionary Terrain, depends_on: Prismatic Omen, because: applies_to, layer: '4'}
  order:
    '4': [Prismatic Omen, Illusionary Terrain]
  loops: []
  never_applied: []
  dies: []
