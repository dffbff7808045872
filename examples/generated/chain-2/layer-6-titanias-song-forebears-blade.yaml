title: "chain:2, layer 6: Titania's Song, Forebear's Blade"
note: In layer 6, Forebear's Blade depends on Titania's Song.
board: [Titania's Song, Forebear's Blade]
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
    Forebear's Blade:
      name: Forebear's Blade
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Equipment]
      colors: []
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
  depends:
    - {effect: Forebear's Blade, depends_on: Titania's Song, because: existence, layer: '6'}
  order:
    '4': [Titania's Song]
    '6': [Titania's Song]
    7b: [Titania's Song]
  loops: []
  never_applied: [Forebear's Blade]
  dies: []
