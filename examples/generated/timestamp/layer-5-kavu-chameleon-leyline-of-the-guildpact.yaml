title: 'timestamp, layer 5: Kavu Chameleon, Leyline of the Guildpact'
note: In layer 5, timestamps put Kavu Chameleon ability before Leyline of the Guildpact, so Kavu 
  Chameleon is black, blue, green, red.
board:
  - Kavu Chameleon
  - resolve: Kavu Chameleon
    id: Kavu Chameleon ability
    choices: {color: W}
  - Leyline of the Guildpact
expect:
  objects:
    Kavu Chameleon:
      name: Kavu Chameleon
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Kavu]
      colors: [W, U, B, R, G]
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [Kavu Chameleon]
    Leyline of the Guildpact:
      name: Leyline of the Guildpact
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W, U, B, R, G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Leyline of the Guildpact]
  depends: []
  order:
    '4': [Leyline of the Guildpact]
    '5': [Kavu Chameleon ability, Leyline of the Guildpact]
  loops: []
  never_applied: []
  dies: []
