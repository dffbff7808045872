title: 'differs:timestamps, layer 6: Timber Protector, Frogify'
note: In layer 6, Frogify applies where the reading "timestamps" takes Timber Protector, so 
  Blanchwood Treefolk lacks indestructible.
board:
  - Blanchwood Treefolk
  - Timber Protector
  - {card: Frogify, attached_to: Timber Protector}
expect:
  objects:
    Blanchwood Treefolk:
      name: Blanchwood Treefolk
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Treefolk]
      colors: [G]
      power: 4
      toughness: 5
      keywords: []
      mana: []
      abilities: []
    Timber Protector:
      name: Timber Protector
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
    - {effect: Timber Protector, depends_on: Frogify, because: existence, layer: '6'}
  order:
    '4': [Frogify]
    '5': [Frogify]
    '6': [Frogify]
    7b: [Frogify]
  loops: []
  never_applied: [Timber Protector]
  dies: []
