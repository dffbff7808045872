title: 'timestamp, layer 3: Mind Bend, Crystal Spray'
note: In layer 3, timestamps put Mind Bend before Crystal Spray, so Jetmir's Garden has the subtype 
  Forest, not Mountain.
board:
  - Jetmir's Garden
  - resolve: Mind Bend
    targets: [Jetmir's Garden]
    choices: {from: Forest, to: Mountain}
  - resolve: Crystal Spray
    targets: [Jetmir's Garden]
    choices: {from: Mountain, to: Forest}
expect:
  objects:
    Jetmir's Garden:
      name: Jetmir's Garden
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Forest, Plains]
      colors: []
      power: null
      toughness: null
      keywords: [cycling]
      mana: [W, G]
      abilities_from: [Jetmir's Garden]
  depends: []
  order:
    '3': [Mind Bend, Crystal Spray]
  loops: []
  never_applied: []
  dies: []
