title: 'loop:2, layer 4: Bello, Bard of the Brambles, Biotransference'
note: In layer 4, Bello, Bard of the Brambles and Biotransference form a dependency loop, and Bello,
  Bard of the Brambles applies first.
board: [Craw Wurm, 'Bello, Bard of the Brambles', Biotransference]
expect:
  objects:
    Craw Wurm:
      name: Craw Wurm
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Wurm]
      colors: [G]
      power: 6
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Bello, Bard of the Brambles:
      name: Bello, Bard of the Brambles
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Raccoon, Bard]
      colors: [R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Bello, Bard of the Brambles']
    Biotransference:
      name: Biotransference
      controller: you
      supertypes: []
      types: [Enchantment, Artifact, Creature]
      subtypes: [Elemental]
      colors: [B]
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: []
      abilities_from: ['Bello, Bard of the Brambles', Biotransference]
  depends:
    - {effect: 'Bello, Bard of the Brambles', depends_on: Biotransference, because: applies_to, 
        layer: '4'}
    - {effect: Biotransference, depends_on: 'Bello, Bard of the Brambles', because: applies_to, 
        layer: '4'}
  order:
    '4': ['Bello, Bard of the Brambles', Biotransference, Biotransference, Biotransference]
    '6': ['Bello, Bard of the Brambles']
    7b: ['Bello, Bard of the Brambles']
  loops:
    - ['Bello, Bard of the Brambles', Biotransference]
  never_applied: []
  dies: []
