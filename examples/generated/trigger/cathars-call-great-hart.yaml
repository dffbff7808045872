title: "trigger: Cathar's Call, Great Hart"
note: Cathar's Call grants an ability. So abilities of Great Hart trigger 1 time (603.2). Without 
  Cathar's Call they trigger 0 times.
board:
  - Great Hart
  - {card: Cathar's Call, attached_to: Great Hart}
plays:
  - {begin: end}
expect:
  legal: true
  objects:
    Great Hart:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Cathar's Call:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {Great Hart: 1}
  counts:
    - {name: Human, controller: you, count: 1}
