title: "loop:2, layer 4: Titania's Song, March of the Machines"
note: In layer 4, Titania's Song and March of the Machines form a dependency loop, and Titania's 
  Song applies first.
board: [Assembly Hall, Titania's Song, March of the Machines]
expect:
  objects:
    Assembly Hall:
      name: Assembly Hall
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: []
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities: []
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
    - {effect: Titania's Song, depends_on: March of the Machines, because: applies_to, layer: '4'}
    - {effect: March of the Machines, depends_on: Titania's Song, because: applies_to, layer: '4'}
  order:
    '4': [Titania's Song, March of the Machines]
    '6': [Titania's Song]
    7b: [Titania's Song, March of the Machines]
  loops:
    - [March of the Machines, Titania's Song]
  never_applied: []
  dies: []
