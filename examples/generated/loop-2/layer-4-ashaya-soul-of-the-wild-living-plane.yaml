title: 'loop:2, layer 4: Ashaya, Soul of the Wild, Living Plane'
note: In layer 4, Ashaya, Soul of the Wild and Living Plane form a dependency loop, and Ashaya, Soul
  of the Wild applies first.
board: [Forest, 'Ashaya, Soul of the Wild', Living Plane]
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
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Plane, because: applies_to, layer: '4'}
    - {effect: Living Plane, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Living Plane]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Living Plane]
  loops:
    - ['Ashaya, Soul of the Wild', Living Plane]
  never_applied: []
  dies: []
