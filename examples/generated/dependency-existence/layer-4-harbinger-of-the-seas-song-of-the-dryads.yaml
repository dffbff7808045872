title: 'dependency:existence, layer 4: Harbinger of the Seas, Song of the Dryads'
note: In layer 4, Harbinger of the Seas waits for Song of the Dryads, which changes whether it 
  exists, so Badlands has the subtype Mountain, Swamp, not Island.
board:
  - Badlands
  - Harbinger of the Seas
  - {card: Song of the Dryads, attached_to: Harbinger of the Seas}
expect:
  objects:
    Badlands:
      name: Badlands
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Swamp, Mountain]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [B, R]
      abilities_from: []
    Harbinger of the Seas:
      name: Harbinger of the Seas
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
    - {effect: Harbinger of the Seas, depends_on: Song of the Dryads, because: existence, layer: '4'}
  order:
    '4': [Song of the Dryads]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Harbinger of the Seas]
  dies: []
