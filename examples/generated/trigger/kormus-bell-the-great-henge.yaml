title: 'trigger: Kormus Bell, The Great Henge'
note: 'Kormus Bell: Swamps have base power and toughness 1/1, become black, and are also creatures. So
  abilities of The Great Henge trigger 1 time (603.2). Without Kormus Bell they trigger 0 times.'
board: [The Great Henge, Kormus Bell]
plays:
  - {play: Swamp}
expect:
  legal: true
  objects:
    The Great Henge:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Kormus Bell:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Swamp:
      zone: battlefield
      controller: you
      types: [Land, Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {+1/+1: 1}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 1, opponent: 0}
  triggered: {The Great Henge: 1}
