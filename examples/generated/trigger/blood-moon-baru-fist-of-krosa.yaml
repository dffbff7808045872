title: 'trigger: Blood Moon, Baru, Fist of Krosa'
note: 'Blood Moon: Nonbasic lands become Mountains. So abilities of Baru, Fist of Krosa trigger 0 times
  (603.2). Without Blood Moon they trigger 1 time.'
board:
  - {card: 'Baru, Fist of Krosa', controller: opponent}
  - Blood Moon
plays:
  - {play: Bayou}
expect:
  legal: true
  objects:
    Baru, Fist of Krosa:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 4
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Blood Moon:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Bayou:
      zone: battlefield
      controller: you
      types: [Land]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
