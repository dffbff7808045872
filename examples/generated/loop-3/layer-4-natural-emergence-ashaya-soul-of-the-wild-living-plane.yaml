title: 'loop:3, layer 4: Natural Emergence, Ashaya, Soul of the Wild, Living Plane'
note: In layer 4, Natural Emergence, Ashaya, Soul of the Wild and Living Plane form a dependency 
  loop, and Natural Emergence applies first.
board: [Island, Natural Emergence, 'Ashaya, Soul of the Wild', Living Plane]
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Island, Forest]
      colors: []
      power: 1
      toughness: 1
      keywords: [first strike]
      mana: [U, G]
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
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
    Living Plane:
      name: Living Plane
      controller: you
      supertypes: [World]
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Plane]
  depends:
    - {effect: Natural Emergence, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Natural Emergence, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Plane, because: applies_to, layer: '4'}
    - {effect: Living Plane, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': [Natural Emergence, 'Ashaya, Soul of the Wild', Living Plane]
    '6': [Natural Emergence]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Natural Emergence, Living Plane]
  loops:
    - ['Ashaya, Soul of the Wild', Living Plane, Natural Emergence]
  never_applied: []
  dies: []
