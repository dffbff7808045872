title: 'timestamp, layer 4: Ashaya, Soul of the Wild, Darksteel Mutation'
note: In layer 4, timestamps put Ashaya, Soul of the Wild before Darksteel Mutation, so Ashaya, Soul
  of the Wild lacks the type Land.
board:
  - Ashaya, Soul of the Wild
  - {card: Darksteel Mutation, attached_to: 'Ashaya, Soul of the Wild'}
expect:
  objects:
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Insect]
      colors: [G]
      power: 0
      toughness: 1
      keywords: [indestructible]
      mana: []
      abilities_from: [Darksteel Mutation]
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
  depends: []
  order:
    '4': ['Ashaya, Soul of the Wild', Darksteel Mutation]
    '6': [Darksteel Mutation]
    7b: [Darksteel Mutation]
  loops: []
  never_applied: ['Ashaya, Soul of the Wild']
  dies: []
