title: 'timestamp, layer 1a: True Polymorph, Cytoshape'
note: In layer 1a, timestamps put True Polymorph before Cytoshape, so Nyxborn Brute has the subtype 
  Scarecrow, not Golem.
board:
  - Icehide Golem
  - Nyxborn Brute
  - Field Creeper
  - resolve: True Polymorph
    targets: [Nyxborn Brute, Icehide Golem]
  - resolve: Cytoshape
    targets: [Nyxborn Brute, Field Creeper]
expect:
  objects:
    Icehide Golem:
      name: Icehide Golem
      controller: you
      supertypes: [Snow]
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Nyxborn Brute:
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
  depends: []
  order:
    1a: [True Polymorph, Cytoshape]
  loops: []
  never_applied: []
  dies: []
