title: 'loop:2, layer 4: Encroaching Mycosynth, Toph, the First Metalbender'
note: In layer 4, Encroaching Mycosynth and Toph, the First Metalbender form a dependency loop, and 
  Encroaching Mycosynth applies first.
board: [Encroaching Mycosynth, 'Toph, the First Metalbender']
expect:
  objects:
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
    Toph, the First Metalbender:
      name: Toph, the First Metalbender
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Land, Creature]
      subtypes: [Human, Warrior, Ally]
      colors: [W, R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Toph, the First Metalbender']
  depends:
    - {effect: Encroaching Mycosynth, depends_on: 'Toph, the First Metalbender', because: applies_to,
      layer: '4'}
    - {effect: 'Toph, the First Metalbender', depends_on: Encroaching Mycosynth, because: applies_to,
      layer: '4'}
  order:
    '4': [Encroaching Mycosynth, Encroaching Mycosynth, Encroaching Mycosynth, 'Toph, the First Metalbender']
  loops:
    - [Encroaching Mycosynth, 'Toph, the First Metalbender']
  never_applied: []
  dies: []
