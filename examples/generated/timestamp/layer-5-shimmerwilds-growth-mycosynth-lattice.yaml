title: 'timestamp, layer 5: Shimmerwilds Growth, Mycosynth Lattice'
note: In layer 5, timestamps put Shimmerwilds Growth before Mycosynth Lattice, so Forest is not 
  white.
board:
  - Forest
  - card: Shimmerwilds Growth
    attached_to: Forest
    choices: {color: W}
  - Mycosynth Lattice
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Artifact, Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Shimmerwilds Growth:
      name: Shimmerwilds Growth
      controller: you
      supertypes: []
      types: [Enchantment, Artifact]
      subtypes: [Aura]
      colors: []
      power: null
      toughness: null
      keywords: [enchant]
      mana: [W]
      abilities_from: [Shimmerwilds Growth]
    Mycosynth Lattice:
      name: Mycosynth Lattice
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Mycosynth Lattice]
  depends: []
  order:
    '4': [Mycosynth Lattice]
    '5': [Shimmerwilds Growth, Mycosynth Lattice]
  loops: []
  never_applied: []
  dies: []
