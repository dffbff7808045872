title: 'differs:timestamps, layer 4: Ashaya, Soul of the Wild, March of the Machines'
note: In layer 4, March of the Machines applies where the reading "timestamps" takes Ashaya, Soul of
  the Wild, so Ancient Den has the subtype Forest.
board: [Ancient Den, 'Ashaya, Soul of the Wild', March of the Machines]
expect:
  objects:
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest]
      colors: []
      power: 0
      toughness: 0
      keywords: []
      mana: [W, G]
      abilities_from: [Ancient Den]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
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
    - {effect: 'Ashaya, Soul of the Wild', depends_on: March of the Machines, because: applies_to, 
        layer: '4'}
  order:
    '4': [March of the Machines, 'Ashaya, Soul of the Wild']
    7a: ['Ashaya, Soul of the Wild']
    7b: [March of the Machines]
  loops: []
  never_applied: []
  dies: [Ancient Den]
