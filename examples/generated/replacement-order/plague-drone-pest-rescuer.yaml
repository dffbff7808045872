title: 'replacement-order: Plague Drone, Pest Rescuer'
note: The affected player or controller picks the order (616.1). With Plague Drone first, as here, 
  you have 16 life. With Pest Rescuer first, you have 15 life.
board:
  - {card: Plague Drone, controller: opponent}
  - Pest Rescuer
plays:
  - cast: Sacred Nectar
    order: [Plague Drone, Pest Rescuer]
expect:
  legal: true
  objects:
    Plague Drone:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 3
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    Pest Rescuer:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Sacred Nectar: {zone: graveyard}
  life: {you: 16, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
