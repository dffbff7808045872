title: 'timestamp, layer 1a: Cytoshape, True Polymorph'
note: In layer 1a, timestamps put Cytoshape before True Polymorph, so Canopy Gorger has the type 
  Artifact, not Enchantment.
board:
  - Field Creeper
  - Nyxborn Brute
  - Canopy Gorger
  - resolve: Cytoshape
    targets: [Nyxborn Brute, Canopy Gorger]
  - resolve: True Polymorph
    targets: [Canopy Gorger, Field Creeper]
expect:
  objects:
    Field Creeper:
      name: Field Creeper
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Scarecrow]
      colors: []
      power: 2
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Nyxborn Brute:
      name: Nyxborn Brute
      controller: you
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Cyclops]
      colors: [R]
      power: 7
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Canopy Gorger:
      name: Field Creeper
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Scarecrow]
      colors: []
      power: 2
      toughness: 1
      keywords: []
      mana: []
      abilities: []
  depends: []
  order:
    1a: [Cytoshape, True Polymorph]
  loops: []
  never_applied: []
  dies: []
