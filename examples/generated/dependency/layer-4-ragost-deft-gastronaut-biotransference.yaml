title: 'dependency, layer 4: Ragost, Deft Gastronaut, Biotransference'
note: In layer 4, Ragost, Deft Gastronaut waits for Biotransference, which changes what it applies 
  to, so Ragost, Deft Gastronaut has the subtype Food.
board: ['Ragost, Deft Gastronaut', Biotransference]
expect:
  objects:
    Ragost, Deft Gastronaut:
      name: Ragost, Deft Gastronaut
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Lobster, Citizen, Food]
      colors: [W, R]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: ['Ragost, Deft Gastronaut']
    Biotransference:
      name: Biotransference
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [B]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Biotransference]
  depends:
    - {effect: 'Ragost, Deft Gastronaut', depends_on: Biotransference, because: applies_to, layer: '4'}
  order:
    '4': [Biotransference, 'Ragost, Deft Gastronaut', Biotransference, Biotransference]
    '6': ['Ragost, Deft Gastronaut']
  loops: []
  never_applied: []
  dies: []
