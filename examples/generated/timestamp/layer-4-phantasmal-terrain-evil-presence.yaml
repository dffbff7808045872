title: 'timestamp, layer 4: Phantasmal Terrain, Evil Presence'
note: In layer 4, timestamps put Phantasmal Terrain before Evil Presence, so Island has the subtype 
  Swamp, not Forest.
board:
  - Island
  - card: Phantasmal Terrain
    attached_to: Island
    choices: {land_type: Forest}
  - {card: Evil Presence, attached_to: Island}
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Swamp]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [B]
      abilities_from: []
    Phantasmal Terrain:
      name: Phantasmal Terrain
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Phantasmal Terrain]
    Evil Presence:
      name: Evil Presence
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Evil Presence]
  depends: []
  order:
    '4': [Phantasmal Terrain, Evil Presence]
  loops: []
  never_applied: []
  dies: []
