title: 'trigger: Consuming Fervor, Rotting Fensnake'
note: Consuming Fervor grants an ability. So abilities of Rotting Fensnake trigger 1 time (603.2). 
  Without Consuming Fervor they trigger 0 times.
board:
  - Rotting Fensnake
  - {card: Consuming Fervor, attached_to: Rotting Fensnake}
plays:
  - {begin: upkeep}
expect:
  legal: true
  objects:
    Rotting Fensnake:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 7
      toughness: 3
      tapped: false
      counters: {-1/-1: 1}
      damage: 0
    Consuming Fervor:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {Rotting Fensnake: 1}
