title: "timestamp, layer 6: Duskmourn's Domination, Magus of the Tabernacle"
note: In layer 6, timestamps put Duskmourn's Domination before Magus of the Tabernacle, so 
  Cobblebrute has an ability from Magus of the Tabernacle.
board:
  - Cobblebrute
  - {card: Duskmourn's Domination, attached_to: Cobblebrute}
  - Magus of the Tabernacle
expect:
  objects:
    Cobblebrute:
      name: Cobblebrute
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elemental]
      colors: [R]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Magus of the Tabernacle]
    Duskmourn's Domination:
      name: Duskmourn's Domination
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Duskmourn's Domination]
    Magus of the Tabernacle:
      name: Magus of the Tabernacle
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Wizard]
      colors: [W]
      power: 2
      toughness: 6
      keywords: []
      mana: []
      abilities_from: [Magus of the Tabernacle]
  depends: []
  order:
    '2': [Duskmourn's Domination]
    '6': [Duskmourn's Domination, Magus of the Tabernacle]
    7c: [Duskmourn's Domination]
  loops: []
  never_applied: []
  dies: []
