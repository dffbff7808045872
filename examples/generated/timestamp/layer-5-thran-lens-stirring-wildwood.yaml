title: 'timestamp, layer 5: Thran Lens, Stirring Wildwood'
note: In layer 5, timestamps put Thran Lens before Stirring Wildwood ability, so Stirring Wildwood 
  is green, white.
board:
  - Thran Lens
  - Stirring Wildwood
  - {resolve: Stirring Wildwood, id: Stirring Wildwood ability}
expect:
  objects:
    Thran Lens:
      name: Thran Lens
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Thran Lens]
    Stirring Wildwood:
      name: Stirring Wildwood
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elemental]
      colors: [W, G]
      power: 3
      toughness: 4
      keywords: [reach]
      mana: [W, G]
      abilities_from: [Stirring Wildwood]
  depends: []
  order:
    '4': [Stirring Wildwood ability]
    '5': [Thran Lens, Stirring Wildwood ability]
    '6': [Stirring Wildwood ability]
    7b: [Stirring Wildwood ability]
  loops: []
  never_applied: []
  dies: []
