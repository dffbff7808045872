title: 'loop:3, layer 4: Living Plane, Ashaya, Soul of the Wild, Life and Limb'
note: In layer 4, Living Plane, Ashaya, Soul of the Wild and Life and Limb form a dependency loop, 
  and Living Plane applies first.
board: [Forest, Living Plane, 'Ashaya, Soul of the Wild', Life and Limb]
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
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
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
  depends:
    - {effect: Living Plane, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Plane, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Life and Limb, because: applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': [Living Plane, 'Ashaya, Soul of the Wild', Life and Limb]
    '5': [Life and Limb]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Living Plane, Life and Limb]
  loops:
    - ['Ashaya, Soul of the Wild', Life and Limb, Living Plane]
  never_applied: []
  dies: []
