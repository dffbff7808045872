title: 'bystander, layer 6: Chaosphere, Darksteel Mutation, On Wings of Gold'
note: In layer 6, Seagraf Skaab has no effect, yet it puts Darksteel Mutation before Chaosphere, so 
  Craw Wurm has reach.
board:
  - Seagraf Skaab
  - Craw Wurm
  - Chaosphere
  - {card: Darksteel Mutation, attached_to: Craw Wurm}
  - On Wings of Gold
expect:
  objects:
    Seagraf Skaab:
      name: Seagraf Skaab
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Zombie]
      colors: [U]
      power: 2
      toughness: 4
      keywords: [flying]
      mana: []
      abilities_from: [On Wings of Gold]
    Craw Wurm:
      name: Craw Wurm
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Insect]
      colors: [G]
      power: 0
      toughness: 1
      keywords: [reach, indestructible]
      mana: []
      abilities_from: [Chaosphere, Darksteel Mutation]
    Chaosphere:
      name: Chaosphere
      controller: you
      supertypes: [World]
      types: [Enchantment]
      subtypes: []
      colors: [R]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Chaosphere]
    Darksteel Mutation:
      name: Darksteel Mutation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Darksteel Mutation]
    On Wings of Gold:
      name: On Wings of Gold
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [On Wings of Gold]
  depends:
    - {effect: Chaosphere, depends_on: On Wings of Gold, because: applies_to, layer: '6'}
  order:
    '4': [Darksteel Mutation]
    '6': [Darksteel Mutation, On Wings of Gold, Chaosphere]
    7b: [Darksteel Mutation]
    7c: [On Wings of Gold]
  loops: []
  never_applied: []
  dies: []
