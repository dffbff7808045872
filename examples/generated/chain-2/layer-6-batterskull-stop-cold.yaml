title: 'chain:2, layer 6: Batterskull, Stop Cold'
note: In layer 6, Batterskull depends on Stop Cold.
board:
  - Batterskull
  - {card: Stop Cold, attached_to: Batterskull}
expect:
  objects:
    Batterskull:
      name: Batterskull
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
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
    - {effect: Batterskull, depends_on: Stop Cold, because: existence, layer: '6'}
  order:
    '6': [Stop Cold]
  loops: []
  never_applied: [Batterskull]
  dies: []
