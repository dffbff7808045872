title: 'loop:2, layer 4: Life and Limb, Xenograft'
note: In layer 4, Life and Limb and Xenograft form a dependency loop, and Life and Limb applies 
  first.
board:
  - Forest
  - Canopy Gorger
  - Life and Limb
  - card: Xenograft
    choices: {creature_type: Saproling}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Canopy Gorger:
      name: Canopy Gorger
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Wurm, Saproling]
      colors: [G]
      power: 6
      toughness: 5
      keywords: []
      mana: []
      abilities: []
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
  depends:
    - {effect: Life and Limb, depends_on: Xenograft, because: applies_to, layer: '4'}
    - {effect: Xenograft, depends_on: Life and Limb, because: applies_to, layer: '4'}
  order:
    '4': [Life and Limb, Xenograft]
    '5': [Life and Limb]
    7b: [Life and Limb]
  loops:
    - [Life and Limb, Xenograft]
  never_applied: []
  dies: []
