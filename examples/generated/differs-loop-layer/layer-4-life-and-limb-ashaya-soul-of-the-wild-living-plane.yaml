title: 'differs:loop-layer, layer 4: Life and Limb, Ashaya, Soul of the Wild, Living Plane'
note: In layer 4, Ashaya, Soul of the Wild applies where the reading "loop-layer" takes Life and 
  Limb, so Ashaya, Soul of the Wild has the subtype Saproling.
board: [Island, Life and Limb, 'Ashaya, Soul of the Wild', Living Plane]
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Island]
      colors: []
      power: 1
      toughness: 1
      keywords: []
      mana: [U]
      abilities_from: []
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
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Plane, because: applies_to, layer: '4'}
    - {effect: Living Plane, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Life and Limb, Living Plane]
    '5': [Life and Limb]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Life and Limb, Living Plane]
  loops:
    - ['Ashaya, Soul of the Wild', Living Plane]
  never_applied: []
  dies: []
