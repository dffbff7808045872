title: 'chain:3, layer 6: Toxicrene, Mountain Stronghold, In Too Deep'
note: In layer 6, Mountain Stronghold depends on Toxicrene, which depends on In Too Deep.
board:
  - Toxicrene
  - Mountain Stronghold
  - {card: In Too Deep, attached_to: Toxicrene}
expect:
  objects:
    Toxicrene:
      name: Toxicrene
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Clue]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [In Too Deep]
    Mountain Stronghold:
      name: Mountain Stronghold
      controller: you
      supertypes: []
      types: [Land]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Mountain Stronghold]
    In Too Deep:
      name: In Too Deep
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [split second, enchant]
      mana: []
      abilities_from: [In Too Deep]
  depends:
    - {effect: Toxicrene, depends_on: In Too Deep, because: existence, layer: '6'}
    - {effect: Mountain Stronghold, depends_on: Toxicrene, because: existence, layer: '6'}
  order:
    '4': [In Too Deep]
    '5': [In Too Deep]
    '6': [In Too Deep, Mountain Stronghold]
  loops: []
  never_applied: [Toxicrene]
  dies: []
