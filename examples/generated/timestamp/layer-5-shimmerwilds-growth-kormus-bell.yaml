title: 'timestamp, layer 5: Shimmerwilds Growth, Kormus Bell'
note: In layer 5, timestamps put Shimmerwilds Growth before Kormus Bell, so Swamp is black, not 
  white.
board:
  - Swamp
  - card: Shimmerwilds Growth
    attached_to: Swamp
    choices: {color: W}
  - Kormus Bell
expect:
  objects:
    Swamp:
      name: Swamp
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Swamp]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: [B]
      abilities_from: []
    Shimmerwilds Growth:
      name: Shimmerwilds Growth
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: [W]
      abilities_from: [Shimmerwilds Growth]
    Kormus Bell:
      name: Kormus Bell
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Kormus Bell]
  depends: []
  order:
    '4': [Kormus Bell]
    '5': [Shimmerwilds Growth, Kormus Bell]
    7b: [Kormus Bell]
  loops: []
  never_applied: []
  dies: []
