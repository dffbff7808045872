title: "chain:2, layer 6: Titania's Song, Angel's Trumpet"
note: In layer 6, Angel's Trumpet depends on Titania's Song.
board: [Titania's Song, Angel's Trumpet]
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
    Angel's Trumpet:
      name: Angel's Trumpet
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: []
      colors: []
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
  depends:
    - {effect: Angel's Trumpet, depends_on: Titania's Song, because: existence, layer: '6'}
  order:
    '4': [Titania's Song]
    '6': [Titania's Song]
    7b: [Titania's Song]
  loops: []
  never_applied: [Angel's Trumpet]
  dies: []
