title: 'trigger: Commanding Presence, Devilthorn Fox'
note: Commanding Presence grants an ability. So abilities of Devilthorn Fox trigger 1 time (603.2). 
  Without Commanding Presence they trigger 0 times.
board:
  - Devilthorn Fox
  - {card: Commanding Presence, controller: opponent, attached_to: Devilthorn Fox}
plays:
  - attack: [Devilthorn Fox]
  - block: {}
  - {combat_damage: true}
expect:
  legal: true
  objects:
    Devilthorn Fox:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 5
      toughness: 3
      tapped: true
      counters: {}
      damage: 0
    Commanding Presence:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 15}
  drawn: {you: 0, opponent: 0}
  triggered: {Devilthorn Fox: 1}
  counts:
    - {name: Human Soldier, controller: you, count: 1}
