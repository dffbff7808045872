title: 'bystander, layer 4: Rusted Relic'
note: In layer 4, Alpha Myr has no effect, yet because it is there Rusted Relic has the type 
  Creature.
board: [Alpha Myr, Field Creeper, Rusted Relic]
expect:
  objects:
    Alpha Myr:
      name: Alpha Myr
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Myr]
      colors: []
      power: 2
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Field Creeper:
      name: Field Creeper
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Scarecrow]
      colors: []
      power: 2
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Rusted Relic:
      name: Rusted Relic
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [Rusted Relic]
  depends: []
  order:
    '4': [Rusted Relic]
    7b: [Rusted Relic]
  loops: []
  never_applied: []
  dies: []
