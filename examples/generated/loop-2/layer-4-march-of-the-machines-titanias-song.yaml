title: "loop:2, layer 4: March of the Machines, Titania's Song"
note: In layer 4, March of the Machines and Titania's Song form a dependency loop, and March of the 
  Machines applies first.
board: [Acorn Catapult, March of the Machines, Titania's Song]
expect:
  objects:
    Acorn Catapult:
      name: Acorn Catapult
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: []
      colors: []
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [Acorn Catapult]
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
    Titania's Song:
      name: Titania's Song
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Titania's Song]
  depends:
    - {effect: March of the Machines, depends_on: Titania's Song, because: applies_to, layer: '4'}
    - {effect: Titania's Song, depends_on: March of the Machines, because: applies_to, layer: '4'}
  order:
    '4': [March of the Machines, Titania's Song]
    '6': [Titania's Song]
    7b: [March of the Machines, Titania's Song]
  loops:
    - [March of the Machines, Titania's Song]
  never_applied: []
  dies: []
