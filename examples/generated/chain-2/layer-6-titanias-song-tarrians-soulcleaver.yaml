title: "chain:2, layer 6: Titania's Song, Tarrian's Soulcleaver"
note: In layer 6, Tarrian's Soulcleaver depends on Titania's Song.
board: [Titania's Song, Tarrian's Soulcleaver]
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
    Tarrian's Soulcleaver:
      name: Tarrian's Soulcleaver
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Equipment]
      colors: []
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
  depends:
    - {effect: Tarrian's Soulcleaver, depends_on: Titania's Song, because: existence, layer: '6'}
  order:
    '4': [Titania's Song]
    '6': [Titania's Song]
    7b: [Titania's Song]
  loops: []
  never_applied: [Tarrian's Soulcleaver]
  dies: []
