title: "chain:2, layer 6: Phabine, Boss's Confidant, Stop Cold"
note: In layer 6, Phabine, Boss's Confidant depends on Stop Cold.
board:
  - Phabine, Boss's Confidant
  - {card: Stop Cold, attached_to: "Phabine, Boss's Confidant"}
expect:
  objects:
    Phabine, Boss's Confidant:
      name: Phabine, Boss's Confidant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Cat, Advisor]
      colors: [W, R, G]
      power: 3
      toughness: 6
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
    - {effect: "Phabine, Boss's Confidant", depends_on: Stop Cold, because: existence, layer: '6'}
  order:
    '6': [Stop Cold]
  loops: []
  never_applied: ["Phabine, Boss's Confidant"]
  dies: []
