title: "dependency:applies_to, layer 4: Mephidross Vampire, Titania's Song"
note: In layer 4, Mephidross Vampire waits for Titania's Song, which changes what it applies to, so 
  Apocalypse Chime has the subtype Vampire.
board: [Apocalypse Chime, Mephidross Vampire, Titania's Song]
expect:
  objects:
    Apocalypse Chime:
      name: Apocalypse Chime
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Vampire]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Mephidross Vampire:
      name: Mephidross Vampire
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Vampire]
      colors: [B]
      power: 3
      toughness: 4
      keywords: [flying]
      mana: []
      abilities_from: [Mephidross Vampire]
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
    - {effect: Mephidross Vampire, depends_on: Titania's Song, because: applies_to, layer: '4'}
  order:
    '4': [Titania's Song, Mephidross Vampire]
    '6': [Mephidross Vampire, Titania's Song]
    7b: [Titania's Song]
  loops: []
  never_applied: []
  dies: []
