title: 'chain:2, layer 4: Arcane Adaptation, March of the Machines'
note: In layer 4, Arcane Adaptation depends on March of the Machines.
board:
  - Arcane Signet
  - card: Arcane Adaptation
    choices: {creature_type: Saproling}
  - March of the Machines
expect:
  objects:
    Arcane Signet:
      name: Arcane Signet
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Saproling]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Arcane Signet]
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
    March of the Machines:
      name: March of the Machines
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [March of the Machines]
  depends:
    - {effect: Arcane Adaptation, depends_on: March of the Machines, because: applies_to, layer: '4'}
  order:
    '4': [Arcane Adaptation, Arcane Adaptation, March of the Machines, Arcane Adaptation]
    7b: [March of the Machines]
  loops: []
  never_applied: []
  dies: []
