title: 'timestamp, layer 5: Kavu Chameleon, Eye of Nidhogg'
note: In layer 5, timestamps put Kavu Chameleon ability before Eye of Nidhogg, so Kavu Chameleon is 
  black, not white.
board:
  - Kavu Chameleon
  - resolve: Kavu Chameleon
    id: Kavu Chameleon ability
    choices: {color: W}
  - {card: Eye of Nidhogg, attached_to: Kavu Chameleon}
expect:
  objects:
    Kavu Chameleon:
      name: Kavu Chameleon
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Dragon]
      colors: [B]
      power: 4
      toughness: 2
      keywords: [flying, deathtouch]
      mana: []
      abilities_from: [Eye of Nidhogg, Kavu Chameleon]
    Eye of Nidhogg:
      name: Eye of Nidhogg
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Eye of Nidhogg]
  depends: []
  order:
    '4': [Eye of Nidhogg]
    '5': [Kavu Chameleon ability, Eye of Nidhogg]
    '6': [Eye of Nidhogg]
    7b: [Eye of Nidhogg]
  loops: []
  never_applied: []
  dies: []
