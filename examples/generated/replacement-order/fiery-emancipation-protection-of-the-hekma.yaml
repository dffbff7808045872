title: 'replacement-order: Fiery Emancipation, Protection of the Hekma'
note: The affected player or controller picks the order (616.1). With Fiery Emancipation first, as 
  here, the opponent has 15 life. With Protection of the Hekma first, the opponent has 17 life.
board:
  - Fiery Emancipation
  - {card: Protection of the Hekma, controller: opponent}
plays:
  - cast: Bee Sting
    targets: [opponent]
    order: [Fiery Emancipation, Protection of the Hekma]
expect:
  legal: true
  objects:
    Fiery Emancipation:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Protection of the Hekma:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Bee Sting: {zone: graveyard}
  life: {you: 20, opponent: 15}
  drawn: {you: 0, opponent: 0}
  triggered: {}
