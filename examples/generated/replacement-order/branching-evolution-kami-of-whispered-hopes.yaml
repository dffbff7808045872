title: 'replacement-order: Branching Evolution, Kami of Whispered Hopes'
note: The affected player or controller picks the order (616.1). With Branching Evolution first, as 
  here, Kami of Whispered Hopes has 3 +1/+1 counters. With Kami of Whispered Hopes first, Kami of 
  Whispered Hopes has 4 +1/+1 counters.
board: [Branching Evolution, Kami of Whispered Hopes]
plays:
  - cast: Battlegrowth
    targets: [Kami of Whispered Hopes]
    order: [Branching Evolution, Kami of Whispered Hopes]
expect:
  legal: true
  objects:
    Branching Evolution:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Kami of Whispered Hopes:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 4
      toughness: 4
      tapped: false
      counters: {+1/+1: 3}
      damage: 0
    Battlegrowth: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
