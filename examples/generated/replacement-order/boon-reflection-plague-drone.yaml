title: 'replacement-order: Boon Reflection, Plague Drone'
note: The affected player or controller picks the order (616.1). With Boon Reflection first, as 
  here, you have 12 life. With Plague Drone first, you have 16 life.
board:
  - Boon Reflection
  - {card: Plague Drone, controller: opponent}
plays:
  - cast: Sacred Nectar
    order: [Boon Reflection, Plague Drone]
expect:
  legal: true
  objects:
    Boon Reflection:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Plague Drone:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 3
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    Sacred Nectar: {zone: graveyard}
  life: {you: 12, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
