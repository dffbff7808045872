title: 'timestamp, layer 7b: Lumbering Falls, March of the World Ooze'
note: In layer 7b, timestamps put Lumbering Falls ability before March of the World Ooze, so 
  Lumbering Falls is 6/6, not 3/3.
board:
  - Lumbering Falls
  - {resolve: Lumbering Falls, id: Lumbering Falls ability}
  - March of the World Ooze
expect:
  objects:
    Lumbering Falls:
      name: Lumbering Falls
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elemental, Ooze]
      colors: [U, G]
      power: 6
      toughness: 6
      keywords: [hexproof]
      mana: [U, G]
      abilities_from: [Lumbering Falls]
    March of the World Ooze:
      name: March of the World Ooze
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [March of the World Ooze]
  depends:
    - {effect: March of the World Ooze, depends_on: Lumbering Falls ability, because: applies_to, 
        layer: '4'}
  order:
    '4': [Lumbering Falls ability, March of the World Ooze]
    '5': [Lumbering Falls ability]
    '6': [Lumbering Falls ability]
    7b: [Lumbering Falls ability, March of the World Ooze]
  loops: []
  never_applied: []
  dies: []
