title: 'chain:3, layer 4: Harbinger of the Seas, Song of the Dryads, Conversion'
note: In layer 4, Conversion depends on Harbinger of the Seas, which depends on Song of the Dryads.
board:
  - Plateau
  - Harbinger of the Seas
  - {card: Song of the Dryads, attached_to: Harbinger of the Seas}
  - Conversion
expect:
  objects:
    Plateau:
      name: Plateau
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Plains]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [W]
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
    Conversion:
      name: Conversion
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Conversion]
  depends:
    - {effect: Harbinger of the Seas, depends_on: Song of the Dryads, because: existence, layer: '4'}
    - {effect: Conversion, depends_on: Harbinger of the Seas, because: applies_to, layer: '4'}
  order:
    '4': [Song of the Dryads, Conversion]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Harbinger of the Seas]
  dies: []
