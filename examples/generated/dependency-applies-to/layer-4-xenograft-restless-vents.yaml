title: 'dependency:applies_to, layer 4: Xenograft, Restless Vents'
note: In layer 4, Xenograft waits for Restless Vents ability, which changes what it applies to, so 
  Restless Vents has the subtype Elf.
board:
  - card: Xenograft
    choices: {creature_type: Elf}
  - Restless Vents
  - {resolve: Restless Vents, id: Restless Vents ability}
expect:
  objects:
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
    Restless Vents:
      name: Restless Vents
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elf, Insect]
      colors: [B, R]
      power: 2
      toughness: 3
      keywords: [menace]
      mana: [B, R]
      abilities_from: [Restless Vents]
  depends:
    - {effect: Xenograft, depends_on: Restless Vents ability, because: applies_to, layer: '4'}
  order:
    '4': [Restless Vents ability, Xenograft]
    '5': [Restless Vents ability]
    '6': [Restless Vents ability]
    7b: [Restless Vents ability]
  loops: []
  never_applied: []
  dies: []
