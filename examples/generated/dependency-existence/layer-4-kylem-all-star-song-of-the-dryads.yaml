title: 'dependency:existence, layer 4: Kylem All-Star, Song of the Dryads'
note: In layer 4, Kylem All-Star waits for Song of the Dryads, which changes whether it exists, so 
  Song of the Dryads lacks the type Artifact.
board:
  - Kylem All-Star
  - {card: Song of the Dryads, attached_to: Kylem All-Star}
expect:
  objects:
    Kylem All-Star:
      name: Kylem All-Star
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Song of the Dryads:
      name: Song of the Dryads
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Song of the Dryads]
  depends:
    - {effect: Kylem All-Star, depends_on: Song of the Dryads, because: existence, layer: '4'}
  order:
    '4': [Song of the Dryads]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Kylem All-Star]
  dies: []
