title: "chain:2, layer 6: Angel's Trumpet, Stop Cold"
note: In layer 6, Angel's Trumpet depends on Stop Cold.
board:
  - Angel's Trumpet
  - {card: Stop Cold, attached_to: Angel's Trumpet}
expect:
  objects:
    Angel's Trumpet:
      name: Angel's Trumpet
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities: []
    Stop Cold:
      name: Stop Cold
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Stop Cold]
  depends:
    - {effect: Angel's Trumpet, depends_on: Stop Cold, because: existence, layer: '6'}
  order:
    '6': [Stop Cold]
  loops: []
  never_applied: [Angel's Trumpet]
  dies: []
