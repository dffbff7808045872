title: 'differs:timestamps, layer 6: Tocasia, Dig Site Mentor, Frogify'
note: In layer 6, Frogify applies where the reading "timestamps" takes Tocasia, Dig Site Mentor, so 
  Blanchwood Treefolk lacks vigilance.
board:
  - Blanchwood Treefolk
  - Tocasia, Dig Site Mentor
  - {card: Frogify, attached_to: 'Tocasia, Dig Site Mentor'}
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
    Tocasia, Dig Site Mentor:
      name: Tocasia, Dig Site Mentor
      controller: you
      supertypes: [Legendary]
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
    - {effect: 'Tocasia, Dig Site Mentor', depends_on: Frogify, because: existence, layer: '6'}
  order:
    '4': [Frogify]
    '5': [Frogify]
    '6': [Frogify]
    7b: [Frogify]
  loops: []
  never_applied: ['Tocasia, Dig Site Mentor']
  dies: []
