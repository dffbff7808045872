title: 'timestamp, layer 5: Kavu Chameleon, Sinister Strength'
note: In layer 5, timestamps put Kavu Chameleon ability before Sinister Strength, so Kavu Chameleon 
  is black, not red.
board:
  - Kavu Chameleon
  - resolve: Kavu Chameleon
    id: Kavu Chameleon ability
    choices: {color: R}
  - {card: Sinister Strength, attached_to: Kavu Chameleon}
expect:
  objects:
    Kavu Chameleon:
      name: Kavu Chameleon
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Kavu]
      colors: [B]
      power: 7
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [Kavu Chameleon]
    Sinister Strength:
      name: Sinister Strength
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Sinister Strength]
  depends: []
  order:
    '5': [Kavu Chameleon ability, Sinister Strength]
    7c: [Sinister Strength]
  loops: []
  never_applied: []
  dies: []
