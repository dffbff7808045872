title: 'timestamp, layer 3: Mind Bend, Magical Hack'
note: In layer 3, timestamps put Mind Bend before Magical Hack, so Plateau has the subtype Forest, 
  not Mountain.
board:
  - Plateau
  - resolve: Mind Bend
    targets: [Plateau]
    choices: {from: Forest, to: Mountain}
  - resolve: Magical Hack
    targets: [Plateau]
    choices: {from: Mountain, to: Forest}
expect:
  objects:
    Plateau:
      name: Plateau
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Plains, Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [W, G]
      abilities_from: []
  depends: []
  order:
    '3': [Mind Bend, Magical Hack]
  loops: []
  never_applied: []
  dies: []
