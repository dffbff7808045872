title: 'chain:2, layer 4: Celestial Dawn, Ashaya, Soul of the Wild'
note: In layer 4, Celestial Dawn depends on Ashaya, Soul of the Wild.
board: [Celestial Dawn, 'Ashaya, Soul of the Wild']
expect:
  objects:
    Celestial Dawn:
      name: Celestial Dawn
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Celestial Dawn]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Plains]
      colors: [G]
      power: 0
      toughness: 0
      keywords: []
      mana: [W]
      abilities_from: []
  depends:
    - {effect: Celestial Dawn, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Celestial Dawn]
    '5': [Celestial Dawn, Celestial Dawn, Celestial Dawn]
  loops: []
  never_applied: ['Ashaya, Soul of the Wild']
  dies: ['Ashaya, Soul of the Wild']
