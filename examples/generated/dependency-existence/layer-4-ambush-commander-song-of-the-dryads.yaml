title: 'dependency:existence, layer 4: Ambush Commander, Song of the Dryads'
note: In layer 4, Ambush Commander waits for Song of the Dryads, which changes whether it exists, so
  Forest lacks the type Creature.
board:
  - Forest
  - Ambush Commander
  - {card: Song of the Dryads, attached_to: Ambush Commander}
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
    Ambush Commander:
      name: Ambush Commander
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
    - {effect: Ambush Commander, depends_on: Song of the Dryads, because: existence, layer: '4'}
  order:
    '4': [Song of the Dryads]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Ambush Commander]
  dies: []
