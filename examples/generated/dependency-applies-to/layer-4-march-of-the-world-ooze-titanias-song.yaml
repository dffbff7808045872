title: "dependency:applies_to, layer 4: March of the World Ooze, Titania's Song"
note: In layer 4, March of the World Ooze waits for Titania's Song, which changes what it applies 
  to, so Apocalypse Chime has the subtype Ooze.
board: [Apocalypse Chime, March of the World Ooze, Titania's Song]
expect:
  objects:
    Apocalypse Chime:
      name: Apocalypse Chime
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Ooze]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    March of the World Ooze:
      name: March of the World Ooze
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [March of the World Ooze]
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
  depends:
    - {effect: March of the World Ooze, depends_on: Titania's Song, because: applies_to, layer: '4'}
  order:
    '4': [Titania's Song, March of the World Ooze]
    '6': [Titania's Song]
    7b: [March of the World Ooze, Titania's Song]
  loops: []
  never_applied: []
  dies: []
