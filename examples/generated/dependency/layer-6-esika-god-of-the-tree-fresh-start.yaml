title: 'dependency, layer 6: Esika, God of the Tree, Fresh Start'
note: In layer 6, Esika, God of the Tree waits for Fresh Start, which changes whether it exists, so 
  Caelorna, Coral Tyrant lacks vigilance.
board:
  - Caelorna, Coral Tyrant
  - Esika, God of the Tree
  - {card: Fresh Start, attached_to: 'Esika, God of the Tree'}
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
      subtypes: [God]
      colors: [G]
      power: -4
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Fresh Start:
      name: Fresh Start
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Fresh Start]
  depends:
    - {effect: 'Esika, God of the Tree', depends_on: Fresh Start, because: existence, layer: '6'}
  order:
    '6': [Fresh Start]
    7c: [Fresh Start]
  loops: []
  never_applied: ['Esika, God of the Tree']
  dies: []
