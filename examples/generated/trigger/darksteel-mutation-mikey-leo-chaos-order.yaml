title: 'trigger: Darksteel Mutation, Mikey & Leo, Chaos & Order'
note: Darksteel Mutation takes abilities away. So abilities of Mikey & Leo, Chaos & Order trigger 0 
  times (603.2). Without Darksteel Mutation they trigger 1 time.
board:
  - Mikey & Leo, Chaos & Order
  - {card: Darksteel Mutation, controller: opponent, attached_to: 'Mikey & Leo, Chaos & Order'}
plays:
  - cast: Battlegrowth
    targets: ['Mikey & Leo, Chaos & Order']
expect:
  legal: true
  objects:
    Mikey & Leo, Chaos & Order:
      zone: battlefield
      controller: you
      types: [Artifact, Creature]
      power: 1
      toughness: 2
      tapped: false
      counters: {+1/+1: 1}
      damage: 0
    Darksteel Mutation:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Battlegrowth: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
