title: 'loop:2, layer 4: Natural Emergence, Ashaya, Soul of the Wild'
note: In layer 4, Natural Emergence and Ashaya, Soul of the Wild form a dependency loop, and Natural
  Emergence applies first.
board: [Forest, Natural Emergence, 'Ashaya, Soul of the Wild']
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest]
      colors: []
      power: 2
      toughness: 2
      keywords: [first strike]
      mana: [G]
      abilities_from: [Natural Emergence]
    Natural Emergence:
      name: Natural Emergence
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [R, G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Natural Emergence]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: Natural Emergence, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Natural Emergence, because: applies_to, layer: '4'}
  order:
    '4': [Natural Emergence, 'Ashaya, Soul of the Wild']
    '6': [Natural Emergence]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Natural Emergence]
  loops:
    - ['Ashaya, Soul of the Wild', Natural Emergence]
  never_applied: []
  dies: []
