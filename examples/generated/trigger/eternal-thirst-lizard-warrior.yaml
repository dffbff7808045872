title: 'trigger: Eternal Thirst, Lizard Warrior'
note: Eternal Thirst grants an ability. So abilities of Lizard Warrior trigger 1 time (603.2). 
  Without Eternal Thirst they trigger 0 times.
board:
  - Lizard Warrior
  - {card: Eternal Thirst, attached_to: Lizard Warrior}
  - {card: Indomitable Ancients, controller: opponent}
plays:
  - cast: Asphyxiate
    targets: [Indomitable Ancients]
expect:
  legal: true
  objects:
    Lizard Warrior:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 5
      toughness: 3
      tapped: false
      counters: {+1/+1: 1}
      damage: 0
    Eternal Thirst:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Indomitable Ancients: {zone: graveyard}
    Asphyxiate: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {Lizard Warrior: 1}
