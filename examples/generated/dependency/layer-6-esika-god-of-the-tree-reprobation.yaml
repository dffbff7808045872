title: 'dependency, layer 6: Esika, God of the Tree, Reprobation'
note: In layer 6, Esika, God of the Tree waits for Reprobation, which changes whether it exists, so 
  Caelorna, Coral Tyrant lacks vigilance.
board:
  - Caelorna, Coral Tyrant
  - Esika, God of the Tree
  - {card: Reprobation, attached_to: 'Esika, God of the Tree'}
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
    Esika, God of the Tree:
      name: Esika, God of the Tree
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Coward]
      colors: [G]
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Reprobation:
      name: Reprobation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Reprobation]
  depends:
    - {effect: 'Esika, God of the Tree', depends_on: Reprobation, because: existence, layer: '6'}
  order:
    '4': [Reprobation]
    '6': [Reprobation]
    7b: [Reprobation]
  loops: []
  never_applied: ['Esika, God of the Tree']
  dies: []
