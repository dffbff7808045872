title: 'replacement-order: Boon Reflection, Nefarious Lich'
note: The affected player or controller picks the order (616.1). With Boon Reflection first, as 
  here, you have drawn 8 cards. With Nefarious Lich first, you have drawn 4 cards.
board: [Boon Reflection, Nefarious Lich]
plays:
  - cast: Sacred Nectar
    order: [Boon Reflection, Nefarious Lich]
expect:
  legal: true
  objects:
    Boon Reflection:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Nefarious Lich:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Sacred Nectar: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 8, opponent: 0}
  triggered: {}
