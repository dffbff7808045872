title: 'replacement-order: Angel of Suffering, Hostility'
note: The affected player or controller picks the order (616.1). With Angel of Suffering first, as 
  here, you have 0 Elemental Shaman tokens. With Hostility first, you have 2 Elemental Shaman 
  tokens.
board:
  - {card: Angel of Suffering, controller: opponent}
  - Hostility
plays:
  - cast: Bee Sting
    targets: [opponent]
    order: [Angel of Suffering, Hostility]
expect:
  legal: true
  objects:
    Angel of Suffering:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 5
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    Hostility:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 6
      toughness: 6
      tapped: false
      counters: {}
      damage: 0
    Bee Sting: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
  counts:
    - {name: Elemental Shaman, controller: you, count: 0}
