title: 'trigger: Life and Limb, Angelic Sell-Sword'
note: 'Life and Limb: Forests and Saprolings have base power and toughness 1/1, become green, and are
  also Saprolings, creature lands, and Forests. So abilities of Angelic Sell-Sword trigger 1 time (603.2).
  Without Life and Limb they trigger 0 times.'
board: [Angelic Sell-Sword, Life and Limb]
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Angelic Sell-Sword:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 4
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Life and Limb:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Forest:
      zone: battlefield
      controller: you
      types: [Land, Creature]
      power: 1
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {Angelic Sell-Sword: 1}
  counts:
    - {name: Mercenary, controller: you, count: 1}
