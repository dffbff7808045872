title: "loop:2, layer 4: Animate Artifact, Titania's Song"
note: In layer 4, Animate Artifact and Titania's Song form a dependency loop, and Animate Artifact 
  applies first.
board:
  - Assembly Hall
  - {card: Animate Artifact, attached_to: Assembly Hall}
  - Titania's Song
expect:
  objects:
    Assembly Hall:
      name: Assembly Hall
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: []
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [Assembly Hall]
    Animate Artifact:
      name: Animate Artifact
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Animate Artifact]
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
    - {effect: Animate Artifact, depends_on: Titania's Song, because: existence, layer: '4'}
    - {effect: Titania's Song, depends_on: Animate Artifact, because: applies_to, layer: '4'}
  order:
    '4': [Animate Artifact, Titania's Song]
    '6': [Titania's Song]
    7b: [Animate Artifact, Titania's Song]
  loops:
    - [Animate Artifact, Titania's Song]
  never_applied: []
  dies: []
