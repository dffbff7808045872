title: 'chain:3, layer 4: Life and Limb, Song of the Dryads, Xenograft'
note: In layer 4, Xenograft depends on Life and Limb, which depends on Song of the Dryads.
board:
  - Forest
  - Life and Limb
  - {card: Song of the Dryads, attached_to: Life and Limb}
  - card: Xenograft
    choices: {creature_type: Elf}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Song of the Dryads:
      name: Song of the Dryads
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Song of the Dryads]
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
    - {effect: Life and Limb, depends_on: Song of the Dryads, because: existence, layer: '4'}
    - {effect: Xenograft, depends_on: Life and Limb, because: applies_to, layer: '4'}
  order:
    '4': [Song of the Dryads, Xenograft]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Life and Limb]
  dies: []
