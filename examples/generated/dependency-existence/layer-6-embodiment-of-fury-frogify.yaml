title: 'dependency:existence, layer 6: Embodiment of Fury, Frogify'
note: In layer 6, Embodiment of Fury waits for Frogify, which changes whether it exists, so Dryad 
  Arbor lacks trample.
board:
  - Dryad Arbor
  - Embodiment of Fury
  - {card: Frogify, attached_to: Embodiment of Fury}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Embodiment of Fury:
      name: Embodiment of Fury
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
    - {effect: Embodiment of Fury, depends_on: Frogify, because: existence, layer: '6'}
  order:
    '4': [Frogify]
    '5': [Frogify]
    '6': [Frogify]
    7b: [Frogify]
  loops: []
  never_applied: [Embodiment of Fury]
  dies: []
