title: 'loop:2, layer 4: Animate Artifact, March of the Machines'
note: In layer 4, Animate Artifact and March of the Machines form a dependency loop, and Animate 
  Artifact applies first.
board:
  - Altar of Dementia
  - {card: Animate Artifact, attached_to: Altar of Dementia}
  - March of the Machines
expect:
  objects:
    Altar of Dementia:
      name: Altar of Dementia
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: []
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Altar of Dementia]
    Animate Artifact:
      name: Animate Artifact
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Animate Artifact]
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
    - {effect: Animate Artifact, depends_on: March of the Machines, because: existence, layer: '4'}
    - {effect: March of the Machines, depends_on: Animate Artifact, because: applies_to, layer: '4'}
  order:
    '4': [Animate Artifact, March of the Machines]
    7b: [Animate Artifact, March of the Machines]
  loops:
    - [Animate Artifact, March of the Machines]
  never_applied: []
  dies: []
