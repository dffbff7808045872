title: 'replacement-order: Divine Visitation, Stridehangar Automaton'
note: The affected player or controller picks the order (616.1). With Divine Visitation first, as 
  here, you have 4 Angel tokens. With Stridehangar Automaton first, you have 5 Angel tokens.
board: [Divine Visitation, Stridehangar Automaton]
plays:
  - cast: Mass Production
    order: [Divine Visitation, Stridehangar Automaton]
expect:
  legal: true
  objects:
    Divine Visitation:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Stridehangar Automaton:
      zone: battlefield
      controller: you
      types: [Artifact, Creature]
      power: 1
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Mass Production: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
  counts:
    - {name: Angel, controller: you, count: 4}
