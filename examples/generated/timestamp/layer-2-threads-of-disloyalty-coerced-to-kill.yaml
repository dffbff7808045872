title: 'timestamp, layer 2: Threads of Disloyalty, Coerced to Kill'
note: In layer 2, timestamps put Threads of Disloyalty before Coerced to Kill, so Crimson Kobolds is
  controlled by opponent, not you.
board:
  - Crimson Kobolds
  - {card: Threads of Disloyalty, attached_to: Crimson Kobolds}
  - {card: Coerced to Kill, controller: opponent, attached_to: Crimson Kobolds}
expect:
  objects:
    Crimson Kobolds:
      name: Crimson Kobolds
      controller: opponent
      supertypes: []
      types: [Creature]
      subtypes: [Kobold, Assassin]
      colors: [R]
      power: 1
      toughness: 1
      keywords: [deathtouch]
      mana: []
      abilities_from: [Coerced to Kill]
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
    Coerced to Kill:
      name: Coerced to Kill
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U, B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Coerced to Kill]
  depends: []
  order:
    '2': [Threads of Disloyalty, Coerced to Kill]
    '4': [Coerced to Kill]
    '6': [Coerced to Kill]
    7b: [Coerced to Kill]
  loops: []
  never_applied: []
  dies: []
