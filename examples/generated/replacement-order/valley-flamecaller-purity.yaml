title: 'replacement-order: Valley Flamecaller, Purity'
note: The affected player or controller picks the order (616.1). With Valley Flamecaller first, as 
  here, you have 24 life. With Purity first, you have 23 life.
board: [Valley Flamecaller, Purity]
plays:
  - do: This permanent deals 3 damage to any target.
    source: Valley Flamecaller
    targets: [you]
    order: [Valley Flamecaller, Purity]
expect:
  legal: true
  objects:
    Valley Flamecaller:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 3
      toughness: 3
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
  life: {you: 24, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
