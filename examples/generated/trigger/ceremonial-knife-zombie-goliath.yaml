title: 'trigger: Ceremonial Knife, Zombie Goliath'
note: Ceremonial Knife grants an ability. So abilities of Zombie Goliath trigger 1 time (603.2). 
  Without Ceremonial Knife they trigger 0 times.
board:
  - Zombie Goliath
  - {card: Ceremonial Knife, attached_to: Zombie Goliath}
plays:
  - attack: [Zombie Goliath]
  - block: {}
  - {combat_damage: true}
expect:
  legal: true
  objects:
    Zombie Goliath:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 5
      toughness: 3
      tapped: true
      counters: {}
      damage: 0
    Ceremonial Knife:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 15}
  drawn: {you: 0, opponent: 0}
  triggered: {Zombie Goliath: 1}
  counts:
    - {name: Blood, controller: you, count: 1}
