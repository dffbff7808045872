title: 'timestamp, layer 6: Humility, Glaive of the Guildpact'
note: In layer 6, timestamps put Humility before Glaive of the Guildpact, so Glass Golem has menace,
  vigilance.
board:
  - Glass Golem
  - Humility
  - {card: Glaive of the Guildpact, attached_to: Glass Golem}
expect:
  objects:
    Glass Golem:
      name: Glass Golem
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 1
      toughness: 1
      keywords: [vigilance, menace]
      mana: []
      abilities_from: [Glaive of the Guildpact]
    Humility:
      name: Humility
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Humility]
    Glaive of the Guildpact:
      name: Glaive of the Guildpact
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Glaive of the Guildpact]
  depends: []
  order:
    '6': [Humility, Glaive of the Guildpact]
    7b: [Humility]
    7c: [Glaive of the Guildpact]
  loops: []
  never_applied: []
  dies: []
