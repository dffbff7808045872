title: 'dependency:existence, layer 4: Rootpath Purifier, Song of the Dryads'
note: In layer 4, Rootpath Purifier waits for Song of the Dryads, which changes whether it exists, 
  so Ancient Ziggurat is not Basic.
board:
  - Ancient Ziggurat
  - Rootpath Purifier
  - {card: Song of the Dryads, attached_to: Rootpath Purifier}
expect:
  objects:
    Ancient Ziggurat:
      name: Ancient Ziggurat
      controller: you
      supertypes: []
      types: [Land]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Ancient Ziggurat]
    Rootpath Purifier:
      name: Rootpath Purifier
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
    - {effect: Rootpath Purifier, depends_on: Song of the Dryads, because: existence, layer: '4'}
  order:
    '4': [Song of the Dryads]
    '5': [Song of the Dryads]
  loops: []
  never_applied: [Rootpath Purifier]
  dies: []
