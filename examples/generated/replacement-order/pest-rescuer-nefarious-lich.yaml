title: 'replacement-order: Pest Rescuer, Nefarious Lich'
note: The affected player or controller picks the order (616.1). With Pest Rescuer first, as here, 
  you have drawn 5 cards. With Nefarious Lich first, you have drawn 4 cards.
board: [Pest Rescuer, Nefarious Lich]
plays:
  - cast: Sacred Nectar
    order: [Pest Rescuer, Nefarious Lich]
expect:
  legal: true
  objects:
    Pest Rescuer:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 2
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
  life: {you: 20, opponent: 20}
  drawn: {you: 5, opponent: 0}
  triggered: {}
