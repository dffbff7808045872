title: 'replacement-order: Plague Drone, Nefarious Lich'
note: The affected player or controller picks the order (616.1). With Plague Drone first, as here, 
  you have 16 life and you have drawn 0 cards. With Nefarious Lich first, you have 20 life and you 
  have drawn 4 cards.
board:
  - {card: Plague Drone, controller: opponent}
  - Nefarious Lich
plays:
  - cast: Sacred Nectar
    order: [Plague Drone, Nefarious Lich]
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
    Nefarious Lich:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Sacred Nectar: {zone: graveyard}
  life: {you: 16, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
