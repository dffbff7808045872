title: 'trigger: Witness Protection, Soot Imp'
note: Witness Protection takes abilities away. So abilities of Soot Imp trigger 0 times (603.2). 
  Without Witness Protection they trigger 1 time.
board:
  - Soot Imp
  - {card: Witness Protection, controller: opponent, attached_to: Soot Imp}
plays:
  - {cast: Aegis Turtle}
expect:
  legal: true
  objects:
    Soot Imp:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 1
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
    Witness Protection:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Aegis Turtle:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 0
      toughness: 5
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
