title: 'chain:2, layer 6: Toxicrene, Deep Freeze'
note: In layer 6, Toxicrene depends on Deep Freeze.
board:
  - Toxicrene
  - {card: Deep Freeze, attached_to: Toxicrene}
expect:
  objects:
    Toxicrene:
      name: Toxicrene
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Tyranid, Wall]
      colors: [U, G]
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
    - {effect: Toxicrene, depends_on: Deep Freeze, because: existence, layer: '6'}
  order:
    '4': [Deep Freeze]
    '5': [Deep Freeze]
    '6': [Deep Freeze]
    7b: [Deep Freeze]
  loops: []
  never_applied: [Toxicrene]
  dies: []
