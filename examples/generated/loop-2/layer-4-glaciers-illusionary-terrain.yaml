title: 'loop:2, layer 4: Glaciers, Illusionary Terrain'
note: In layer 4, Glaciers and Illusionary Terrain form a dependency loop, and Glaciers applies 
  first.
board:
  - Mountain
  - Glaciers
  - card: Illusionary Terrain
    choices: {from: Mountain, to: Swamp}
expect:
  objects:
    Mountain:
      name: Mountain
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
    Glaciers:
      name: Glaciers
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W, U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Glaciers]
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
  depends:
    - {effect: Glaciers, depends_on: Illusionary Terrain, because: applies_to, layer: '4'}
    - {effect: Illusionary Terrain, depends_on: Glaciers, because: applies_to, layer: '4'}
  order:
    '4': [Glaciers, Illusionary Terrain]
  loops:
    - [Glaciers, Illusionary Terrain]
  never_applied: []
  dies: []
