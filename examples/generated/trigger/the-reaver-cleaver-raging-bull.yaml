title: 'trigger: The Reaver Cleaver, Raging Bull'
note: The Reaver Cleaver grants an ability. So abilities of Raging Bull trigger 1 time (603.2). 
  Without The Reaver Cleaver they trigger 0 times.
board:
  - Raging Bull
  - {card: The Reaver Cleaver, attached_to: Raging Bull}
plays:
  - attack: [Raging Bull]
  - block: {}
  - {combat_damage: true}
expect:
  legal: true
  objects:
    Raging Bull:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 3
      toughness: 3
      tapped: true
      counters: {}
      damage: 0
    The Reaver Cleaver:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 17}
  drawn: {you: 0, opponent: 0}
  triggered: {Raging Bull: 1}
  counts:
    - {name: Treasure, controller: you, count: 3}
