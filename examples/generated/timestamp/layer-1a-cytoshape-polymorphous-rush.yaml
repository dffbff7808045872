title: 'timestamp, layer 1a: Cytoshape, Polymorphous Rush'
note: In layer 1a, timestamps put Cytoshape before Polymorphous Rush, so Hexplate Golem has the type
  Enchantment.
board:
  - Earth Elemental
  - Hexplate Golem
  - Nyxborn Brute
  - resolve: Cytoshape
    targets: [Earth Elemental, Hexplate Golem]
  - resolve: Polymorphous Rush
    targets: [Nyxborn Brute, Hexplate Golem]
expect:
  objects:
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
    Hexplate Golem:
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
  depends: []
  order:
    1a: [Cytoshape, Polymorphous Rush]
  loops: []
  never_applied: []
  dies: []
