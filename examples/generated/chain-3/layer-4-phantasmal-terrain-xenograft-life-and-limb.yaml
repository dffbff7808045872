title: 'chain:3, layer 4: Phantasmal Terrain, Xenograft, Life and Limb'
note: In layer 4, Xenograft depends on Life and Limb, which depends on Phantasmal Terrain.
board:
  - Forest
  - card: Phantasmal Terrain
    attached_to: Forest
    choices: {land_type: Mountain}
  - card: Xenograft
    choices: {creature_type: Sliver}
  - Life and Limb
expect:
  objects:
    Forest:
      name: Forest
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
    Phantasmal Terrain:
      name: Phantasmal Terrain
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Phantasmal Terrain]
    Xenograft:
      name: Xenograft
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Xenograft]
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
  depends:
    - {effect: Xenograft, depends_on: Life and Limb, because: applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: Phantasmal Terrain, because: applies_to, layer: '4'}
  order:
    '4': [Phantasmal Terrain, Xenograft, Life and Limb]
    '5': [Life and Limb]
    7b: [Life and Limb]
  loops: []
  never_applied: []
  dies: []
