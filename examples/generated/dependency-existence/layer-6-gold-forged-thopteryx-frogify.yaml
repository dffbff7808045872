title: 'dependency:existence, layer 6: Gold-Forged Thopteryx, Frogify'
note: In layer 6, Gold-Forged Thopteryx waits for Frogify, which changes whether it exists, so 
  Caelorna, Coral Tyrant lacks ward.
board:
  - Caelorna, Coral Tyrant
  - Gold-Forged Thopteryx
  - {card: Frogify, attached_to: Gold-Forged Thopteryx}
expect:
  objects:
    Caelorna, Coral Tyrant:
      name: Caelorna, Coral Tyrant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Octopus]
      colors: [U]
      power: 0
      toughness: 8
      keywords: []
      mana: []
      abilities: []
    Gold-Forged Thopteryx:
      name: Gold-Forged Thopteryx
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Frog]
      colors: [U]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Frogify:
      name: Frogify
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Frogify]
  depends:
    - {effect: Gold-Forged Thopteryx, depends_on: Frogify, because: existence, layer: '6'}
  order:
    '4': [Frogify]
    '5': [Frogify]
    '6': [Frogify]
    7b: [Frogify]
  loops: []
  never_applied: [Gold-Forged Thopteryx]
  dies: []
