title: 'differs:timestamps, layer 4: Kormus Bell, Evil Presence'
note: In layer 4, Evil Presence applies where the reading "timestamps" takes Kormus Bell, so Forest 
  has the type Creature.
board:
  - Forest
  - Kormus Bell
  - {card: Evil Presence, attached_to: Forest}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Swamp]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: [B]
      abilities_from: []
    Kormus Bell:
      name: Kormus Bell
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Kormus Bell]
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
  depends:
    - {effect: Kormus Bell, depends_on: Evil Presence, because: applies_to, layer: '4'}
  order:
    '4': [Evil Presence, Kormus Bell]
    '5': [Kormus Bell]
    7b: [Kormus Bell]
  loops: []
  never_applied: []
  dies: []
