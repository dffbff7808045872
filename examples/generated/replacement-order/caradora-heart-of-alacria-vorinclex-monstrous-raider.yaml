title: 'replacement-order: Caradora, Heart of Alacria, Vorinclex, Monstrous Raider'
note: The affected player or controller picks the order (616.1). With Caradora, Heart of Alacria 
  first, as here, Caradora, Heart of Alacria has 4 +1/+1 counters. With Vorinclex, Monstrous Raider 
  first, Caradora, Heart of Alacria has 3 +1/+1 counters.
board: ['Caradora, Heart of Alacria', 'Vorinclex, Monstrous Raider']
plays:
  - cast: Battlegrowth
    targets: ['Caradora, Heart of Alacria']
    order: ['Caradora, Heart of Alacria', 'Vorinclex, Monstrous Raider']
expect:
  legal: true
  objects:
    Caradora, Heart of Alacria:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 8
      toughness: 6
      tapped: false
      counters: {+1/+1: 4}
      damage: 0
    Vorinclex, Monstrous Raider:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 6
      toughness: 6
      tapped: false
      counters: {}
      damage: 0
    Battlegrowth: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
