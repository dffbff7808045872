title: 'dependency:existence, layer 4: Prismatic Omen, Song of the Dryads'
note: In layer 4, Prismatic Omen waits for Song of the Dryads, which changes whether it exists, so 
  Forest lacks the subtype Island, Mountain, Plains, Swamp.
board:
  - Forest
  - Prismatic Omen
  - {card: Song of the Dryads, attached_to: Prismatic Omen}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Prismatic Omen:
      name: Prismatic Omen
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
    - {effect: Prismatic Omen, depends_on: Song of the Dryads, because: existence, layer: '4'}
  order:
    '4': [Song of the Dryads]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Prismatic Omen]
  dies: []
