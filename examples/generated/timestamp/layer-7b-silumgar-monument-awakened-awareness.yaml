title: 'timestamp, layer 7b: Silumgar Monument, Awakened Awareness'
note: In layer 7b, timestamps put Silumgar Monument ability before Awakened Awareness, so Silumgar 
  Monument is 1/1, not 4/4.
board:
  - Silumgar Monument
  - {resolve: Silumgar Monument, id: Silumgar Monument ability}
  - {card: Awakened Awareness, attached_to: Silumgar Monument}
expect:
  objects:
    Silumgar Monument:
      name: Silumgar Monument
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Dragon]
      colors: [U, B]
      power: 1
      toughness: 1
      keywords: [flying]
      mana: [U, B]
      abilities_from: [Silumgar Monument]
    Awakened Awareness:
      name: Awakened Awareness
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Awakened Awareness]
  depends: []
  order:
    '4': [Silumgar Monument ability]
    '5': [Silumgar Monument ability]
    '6': [Silumgar Monument ability]
    7b: [Silumgar Monument ability, Awakened Awareness]
  loops: []
  never_applied: []
  dies: []
