title: 'dependency:applies_to, layer 4: Xenograft, Kormus Bell'
note: In layer 4, Xenograft waits for Kormus Bell, which changes what it applies to, so Swamp has 
  the subtype Elf.
board:
  - Swamp
  - card: Xenograft
    choices: {creature_type: Elf}
  - Kormus Bell
expect:
  objects:
    Swamp:
      name: Swamp
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Swamp, Elf]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: [B]
      abilities_from: []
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
    Kormus Bell:
      name: Kormus Bell
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Kormus Bell]
  depends:
    - {effect: Xenograft, depends_on: Kormus Bell, because: applies_to, layer: '4'}
  order:
    '4': [Kormus Bell, Xenograft]
    '5': [Kormus Bell]
    7b: [Kormus Bell]
  loops: []
  never_applied: []
  dies: []
