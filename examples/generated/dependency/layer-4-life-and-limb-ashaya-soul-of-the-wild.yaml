title: 'dependency, layer 4: Life and Limb, Ashaya, Soul of the Wild'
note: In layer 4, Life and Limb waits for Ashaya, Soul of the Wild, which changes what it applies 
  to, so Ashaya, Soul of the Wild has the subtype Saproling.
board: [Life and Limb, 'Ashaya, Soul of the Wild']
expect:
  objects:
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
  depends:
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Life and Limb]
    '5': [Life and Limb]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Life and Limb]
  loops: []
  never_applied: []
  dies: []
