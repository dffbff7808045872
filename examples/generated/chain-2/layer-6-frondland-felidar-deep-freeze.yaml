title: 'chain:2, layer 6: Frondland Felidar, Deep Freeze'
note: In layer 6, Frondland Felidar depends on Deep Freeze.
board:
  - Frondland Felidar
  - {card: Deep Freeze, attached_to: Frondland Felidar}
expect:
  objects:
    Frondland Felidar:
      name: Frondland Felidar
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Cat, Beast, Wall]
      colors: [W, U, G]
      power: 0
      toughness: 4
      keywords: [defender]
      mana: []
      abilities_from: [Deep Freeze]
    Deep Freeze:
      name: Deep Freeze
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Deep Freeze]
  depends:
    - {effect: Frondland Felidar, depends_on: Deep Freeze, because: existence, layer: '6'}
  order:
    '4': [Deep Freeze]
    '5': [Deep Freeze]
    '6': [Deep Freeze]
    7b: [Deep Freeze]
  loops: []
  never_applied: [Frondland Felidar]
  dies: []
