title: 'differs:loop-last, layer 4: Living Plane, Ashaya, Soul of the Wild, Evil Presence'
note: In layer 4, Living Plane applies where the reading "loop-last" takes Evil Presence, so Forest 
  lacks the subtype Forest.
board:
  - Forest
  - Living Plane
  - Ashaya, Soul of the Wild
  - {card: Evil Presence, attached_to: Forest}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Swamp]
      colors: []
      power: 1
      toughness: 1
      keywords: []
      mana: [B]
      abilities_from: []
    Living Plane:
      name: Living Plane
      controller: you
      supertypes: [World]
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Plane]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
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
    - {effect: Living Plane, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Plane, because: applies_to, layer: '4'}
  order:
    '4': [Living Plane, 'Ashaya, Soul of the Wild', Evil Presence]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Living Plane]
  loops:
    - ['Ashaya, Soul of the Wild', Living Plane]
  never_applied: []
  dies: []
