title: 'timestamp, layer 2: Confiscate, Threads of Disloyalty'
note: In layer 2, timestamps put Confiscate before Threads of Disloyalty, so Crimson Kobolds is 
  controlled by you, not opponent.
board:
  - Crimson Kobolds
  - {card: Confiscate, controller: opponent, attached_to: Crimson Kobolds}
  - {card: Threads of Disloyalty, attached_to: Crimson Kobolds}
expect:
  objects:
    Crimson Kobolds:
      name: Crimson Kobolds
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Kobold]
      colors: [R]
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Confiscate:
      name: Confiscate
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Confiscate]
    Threads of Disloyalty:
      name: Threads of Disloyalty
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Threads of Disloyalty]
  depends: []
  order:
    '2': [Confiscate, Threads of Disloyalty]
  loops: []
  never_applied: []
  dies: []
