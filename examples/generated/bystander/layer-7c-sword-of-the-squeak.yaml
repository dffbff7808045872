title: 'bystander, layer 7c: Sword of the Squeak'
note: In layer 7c, Alpha Myr has no effect, yet because it is there Fortress Crab is 3/8, not 2/7.
board:
  - Alpha Myr
  - Fortress Crab
  - {card: Sword of the Squeak, attached_to: Fortress Crab}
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
    Fortress Crab:
      name: Fortress Crab
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Crab]
      colors: [U]
      power: 3
      toughness: 8
      keywords: []
      mana: []
      abilities: []
    Sword of the Squeak:
      name: Sword of the Squeak
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Sword of the Squeak]
  depends: []
  order:
    7c: [Sword of the Squeak]
  loops: []
  never_applied: []
  dies: []
