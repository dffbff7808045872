title: 'loop:2, layer 4: Bello, Bard of the Brambles, Ygra, Eater of All'
note: In layer 4, Bello, Bard of the Brambles and Ygra, Eater of All form a dependency loop, and 
  Bello, Bard of the Brambles applies first.
board: [Craw Wurm, Acorn Catapult, 'Bello, Bard of the Brambles', 'Ygra, Eater of All']
expect:
  objects:
    Craw Wurm:
      name: Craw Wurm
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Wurm, Food]
      colors: [G]
      power: 6
      toughness: 4
      keywords: []
      mana: []
      abilities_from: ['Ygra, Eater of All']
    Acorn Catapult:
      name: Acorn Catapult
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Food, Elemental]
      colors: []
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: []
      abilities_from: [Acorn Catapult, 'Bello, Bard of the Brambles', 'Ygra, Eater of All']
    Bello, Bard of the Brambles:
      name: Bello, Bard of the Brambles
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Raccoon, Bard, Food]
      colors: [R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Bello, Bard of the Brambles', 'Ygra, Eater of All']
    Ygra, Eater of All:
      name: Ygra, Eater of All
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Elemental, Cat]
      colors: [B, G]
      power: 6
      toughness: 6
      keywords: [ward]
      mana: []
      abilities_from: ['Ygra, Eater of All']
  depends:
    - {effect: 'Bello, Bard of the Brambles', depends_on: 'Ygra, Eater of All', because: applies_to, 
        layer: '4'}
    - {effect: 'Ygra, Eater of All', depends_on: 'Bello, Bard of the Brambles', because: applies_to, 
        layer: '4'}
  order:
    '4': ['Bello, Bard of the Brambles', 'Ygra, Eater of All']
    '6': ['Bello, Bard of the Brambles', 'Ygra, Eater of All']
    7b: ['Bello, Bard of the Brambles']
  loops:
    - ['Bello, Bard of the Brambles', 'Ygra, Eater of All']
  never_applied: []
  dies: []
