title: 'replacement-order: Anointed Procession, Worldwalker Helm'
note: The affected player or controller picks the order (616.1). With Anointed Procession first, as 
  here, you have 1 Map token. With Worldwalker Helm first, you have 2 Map tokens.
board: [Anointed Procession, Worldwalker Helm]
plays:
  - cast: Mass Production
    order: [Anointed Procession, Worldwalker Helm]
expect:
  legal: true
  objects:
    Anointed Procession:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Worldwalker Helm:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Mass Production: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
  counts:
    - {name: Map, controller: you, count: 1}
    - {name: Soldier, controller: you, count: 8}
