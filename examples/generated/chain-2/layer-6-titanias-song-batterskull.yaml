title: "chain:2, layer 6: Titania's Song, Batterskull"
note: In layer 6, Batterskull depends on Titania's Song.
board: [Titania's Song, Batterskull]
expect:
  objects:
    Titania's Song:
      name: Titania's Song
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Titania's Song]
    Batterskull:
      name: Batterskull
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Equipment]
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities: []
  depends:
    - {effect: Batterskull, depends_on: Titania's Song, because: existence, layer: '6'}
  order:
    '4': [Titania's Song]
    '6': [Titania's Song]
    7b: [Titania's Song]
  loops: []
  never_applied: [Batterskull]
  dies: []
