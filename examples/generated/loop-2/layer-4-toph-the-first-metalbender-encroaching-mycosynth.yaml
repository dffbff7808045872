title: 'loop:2, layer 4: Toph, the First Metalbender, Encroaching Mycosynth'
note: In layer 4, Toph, the First Metalbender and Encroaching Mycosynth form a dependency loop, and 
  Toph, the First Metalbender applies first.
board: ['Toph, the First Metalbender', Encroaching Mycosynth]
expect:
  objects:
    Toph, the First Metalbender:
      name: Toph, the First Metalbender
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Human, Warrior, Ally]
      colors: [W, R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Toph, the First Metalbender']
    Encroaching Mycosynth:
      name: Encroaching Mycosynth
      controller: you
      supertypes: []
      types: [Artifact, Land]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Encroaching Mycosynth]
  depends:
    - {effect: 'Toph, the First Metalbender', depends_on: Encroaching Mycosynth, because: applies_to,
      layer: '4'}
    - {effect: Encroaching Mycosynth, depends_on: 'Toph, the First Metalbender', because: applies_to,
      layer: '4'}
  order:
    '4': ['Toph, the First Metalbender', Encroaching Mycosynth, Encroaching Mycosynth, Encroaching 
          Mycosynth]
  loops:
    - [Encroaching Mycosynth, 'Toph, the First Metalbender']
  never_applied: []
  dies: []
