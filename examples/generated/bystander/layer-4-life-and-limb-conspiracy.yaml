title: 'bystander, layer 4: Life and Limb, Conspiracy'
note: In layer 4, Forest has no effect, yet it puts Life and Limb before Conspiracy, so Broodhunter 
  Wurm lacks the type Land.
board:
  - Forest
  - Broodhunter Wurm
  - Life and Limb
  - card: Conspiracy
    choices: {creature_type: Saproling}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Broodhunter Wurm:
      name: Broodhunter Wurm
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Saproling]
      colors: [G]
      power: 4
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
    Conspiracy:
      name: Conspiracy
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [B]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Conspiracy]
  depends:
    - {effect: Life and Limb, depends_on: Conspiracy, because: applies_to, layer: '4'}
    - {effect: Conspiracy, depends_on: Life and Limb, because: applies_to, layer: '4'}
  order:
    '4': [Life and Limb, Conspiracy, Conspiracy, Conspiracy]
    '5': [Life and Limb]
    7b: [Life and Limb]
  loops:
    - [Conspiracy, Life and Limb]
  never_applied: []
  dies: []
