title: 'replacement-order: Benevolent Unicorn, Purity'
note: The affected player or controller picks the order (616.1). With Benevolent Unicorn first, as 
  here, you have 21 life. With Purity first, you have 22 life.
board: [Benevolent Unicorn, Purity]
plays:
  - cast: Bee Sting
    targets: [you]
    order: [Benevolent Unicorn, Purity]
expect:
  legal: true
  objects:
    Benevolent Unicorn:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 1
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Purity:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 6
      toughness: 6
      tapped: false
      counters: {}
      damage: 0
    Bee Sting: {zone: graveyard}
  life: {you: 21, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
