title: 'differs:loop-layer, layer 4: Ashaya, Soul of the Wild, Life and Limb, Bello, Bard of the Brambles'
note: In layer 4, Bello, Bard of the Brambles applies where the reading "loop-layer" takes Ashaya, 
  Soul of the Wild, so Life and Limb has the type Land.
board: [Forest, 'Ashaya, Soul of the Wild', Life and Limb, 'Bello, Bard of the Brambles']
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
      types: [Enchantment, Land, Creature]
      subtypes: [Forest, Elemental, Saproling]
      colors: [G]
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: [G]
      abilities_from: ['Bello, Bard of the Brambles', Life and Limb]
    Bello, Bard of the Brambles:
      name: Bello, Bard of the Brambles
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Raccoon, Bard, Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Bello, Bard of the Brambles']
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Life and Limb, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: 'Bello, Bard of the Brambles', because: 
        applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Bello, Bard of the Brambles', 'Ashaya, Soul of the Wild', Life and Limb]
    '5': [Life and Limb]
    '6': ['Bello, Bard of the Brambles']
    7a: ['Ashaya, Soul of the Wild']
    7b: [Life and Limb, 'Bello, Bard of the Brambles']
  loops:
    - ['Ashaya, Soul of the Wild', Life and Limb]
  never_applied: []
  dies: []
