title: 'loop:2, layer 4: Living Lands, Ashaya, Soul of the Wild'
note: In layer 4, Living Lands and Ashaya, Soul of the Wild form a dependency loop, and Living Lands
  applies first.
board: [Forest, Living Lands, 'Ashaya, Soul of the Wild']
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest]
      colors: []
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Living Lands:
      name: Living Lands
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Lands]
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
    - {effect: Living Lands, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Lands, because: applies_to, layer: '4'}
  order:
    '4': [Living Lands, 'Ashaya, Soul of the Wild']
    7a: ['Ashaya, Soul of the Wild']
    7b: [Living Lands]
  loops:
    - ['Ashaya, Soul of the Wild', Living Lands]
  never_applied: []
  dies: []
