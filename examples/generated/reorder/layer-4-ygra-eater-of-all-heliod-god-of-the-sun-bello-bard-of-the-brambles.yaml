title: 'reorder, layer 4: Ygra, Eater of All, Heliod, God of the Sun, Bello, Bard of the Brambles'
note: In layer 4, once Heliod, God of the Sun has applied, Ygra, Eater of All comes to depend on 
  Bello, Bard of the Brambles, so Heliod, God of the Sun has the type Artifact.
board: ['Ygra, Eater of All', 'Heliod, God of the Sun', 'Bello, Bard of the Brambles']
expect:
  objects:
    Ygra, Eater of All:
      name: Ygra, Eater of All
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Elemental, Cat]
      colors: [B, G]
      power: 6
      toughness: 6
      keywords: [ward, vigilance]
      mana: []
      abilities_from: ['Heliod, God of the Sun', 'Ygra, Eater of All']
    Heliod, God of the Sun:
      name: Heliod, God of the Sun
      controller: you
      supertypes: [Legendary]
      types: [Enchantment, Artifact, Creature]
      subtypes: [Food, Elemental]
      colors: [W]
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: []
      abilities_from: ['Bello, Bard of the Brambles', 'Heliod, God of the Sun', 'Ygra, Eater of All']
    Bello, Bard of the Brambles:
      name: Bello, Bard of the Brambles
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Raccoon, Bard, Food]
      colors: [R, G]
      power: 3
      toughness: 3
      keywords: [vigilance]
      mana: []
      abilities_from: ['Bello, Bard of the Brambles', 'Heliod, God of the Sun', 'Ygra, Eater of All']
  depends:
    - {effect: 'Ygra, Eater of All', depends_on: 'Heliod, God of the Sun', because: applies_to, 
        layer: '4'}
    - {effect: 'Ygra, Eater of All', depends_on: 'Bello, Bard of the Brambles', because: applies_to, 
        layer: '4'}
  order:
    '4': ['Heliod, God of the Sun', 'Bello, Bard of the Brambles', 'Ygra, Eater of All']
    '6': ['Ygra, Eater of All', 'Heliod, God of the Sun', 'Bello, Bard of the Brambles']
    7b: ['Bello, Bard of the Brambles']
  loops: []
  never_applied: []
  dies: []
