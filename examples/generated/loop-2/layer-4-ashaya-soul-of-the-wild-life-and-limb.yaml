title: 'loop:2, layer 4: Ashaya, Soul of the Wild, Life and Limb'
note: In layer 4, Ashaya, Soul of the Wild and Life and Limb form a dependency loop, and Ashaya, 
  Soul of the Wild applies first.
board: [Forest, 'Ashaya, Soul of the Wild', Life and Limb]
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
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Life and Limb, because: applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Life and Limb]
    '5': [Life and Limb]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Life and Limb]
  loops:
    - ['Ashaya, Soul of the Wild', Life and Limb]
  never_applied: []
  dies: []
