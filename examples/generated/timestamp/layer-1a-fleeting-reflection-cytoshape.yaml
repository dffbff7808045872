title: 'timestamp, layer 1a: Fleeting Reflection, Cytoshape'
note: In layer 1a, timestamps put Fleeting Reflection before Cytoshape, so Hexplate Golem has the 
  type Land.
board:
  - Dryad Arbor
  - Hexplate Golem
  - Earth Elemental
  - resolve: Fleeting Reflection
    targets: [Hexplate Golem, Earth Elemental]
  - resolve: Cytoshape
    targets: [Hexplate Golem, Dryad Arbor]
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Hexplate Golem:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 1
      toughness: 1
      keywords: [hexproof]
      mana: [G]
      abilities_from: [Fleeting Reflection]
    Earth Elemental:
      name: Earth Elemental
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elemental]
      colors: [R]
      power: 4
      toughness: 5
      keywords: []
      mana: []
      abilities: []
  depends: []
  order:
    1a: [Fleeting Reflection, Cytoshape]
    '6': [Fleeting Reflection]
  loops: []
  never_applied: []
  dies: []
