title: 'timestamp, layer 6: Blood Sun, Glaive of the Guildpact'
note: In layer 6, timestamps put Blood Sun before Glaive of the Guildpact, so Dryad Arbor has 
  menace, vigilance.
board:
  - Dryad Arbor
  - Blood Sun
  - {card: Glaive of the Guildpact, attached_to: Dryad Arbor}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 1
      toughness: 1
      keywords: [vigilance, menace]
      mana: [G]
      abilities_from: [Glaive of the Guildpact]
    Blood Sun:
      name: Blood Sun
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [R]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Blood Sun]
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
    '6': [Blood Sun, Glaive of the Guildpact]
    7c: [Glaive of the Guildpact]
  loops: []
  never_applied: []
  dies: []
