title: 'timestamp, layer 5: Thran Lens, Simic Keyrune'
note: In layer 5, timestamps put Thran Lens before Simic Keyrune ability, so Simic Keyrune is blue, 
  green.
board:
  - Thran Lens
  - Simic Keyrune
  - {resolve: Simic Keyrune, id: Simic Keyrune ability}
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
    Simic Keyrune:
      name: Simic Keyrune
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Crab]
      colors: [U, G]
      power: 2
      toughness: 3
      keywords: [hexproof]
      mana: [U, G]
      abilities_from: [Simic Keyrune]
  depends: []
  order:
    '4': [Simic Keyrune ability]
    '5': [Thran Lens, Simic Keyrune ability]
    '6': [Simic Keyrune ability]
    7b: [Simic Keyrune ability]
  loops: []
  never_applied: []
  dies: []
