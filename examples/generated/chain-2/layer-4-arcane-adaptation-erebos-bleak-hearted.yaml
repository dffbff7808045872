title: 'chain:2, layer 4: Arcane Adaptation, Erebos, Bleak-Hearted'
note: In layer 4, Arcane Adaptation depends on Erebos, Bleak-Hearted.
board:
  - card: Arcane Adaptation
    choices: {creature_type: Saproling}
  - Erebos, Bleak-Hearted
expect:
  objects:
    Arcane Adaptation:
      name: Arcane Adaptation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Arcane Adaptation]
    Erebos, Bleak-Hearted:
      name: Erebos, Bleak-Hearted
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: []
      colors: [B]
      power: null
      toughness: null
      keywords: [indestructible]
      mana: []
      abilities_from: ['Erebos, Bleak-Hearted']
  depends:
    - {effect: Arcane Adaptation, depends_on: 'Erebos, Bleak-Hearted', because: applies_to, layer: '4'}
  order:
    '4': [Arcane Adaptation, Arcane Adaptation, 'Erebos, Bleak-Hearted', Arcane Adaptation]
  loops: []
  never_applied: []
  dies: []
