title: 'differs:timestamps, layer 4: Hivestone, March of the Machines'
note: In layer 4, March of the Machines applies where the reading "timestamps" takes Hivestone, so 
  Hivestone has the subtype Sliver.
board: [Hivestone, March of the Machines]
expect:
  objects:
    Hivestone:
      name: Hivestone
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Sliver]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Hivestone]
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
    - {effect: Hivestone, depends_on: March of the Machines, because: applies_to, layer: '4'}
  order:
    '4': [March of the Machines, Hivestone]
    7b: [March of the Machines]
  loops: []
  never_applied: []
  dies: []
