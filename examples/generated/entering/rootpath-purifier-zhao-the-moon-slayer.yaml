title: 'entering: Rootpath Purifier, Zhao, the Moon Slayer'
note: 'Rootpath Purifier: Lands you control and land cards in your library are also basic. That counts
  for a permanent as it enters (614.12), so Badlands enters untapped, with no counters. Without Rootpath
  Purifier it enters tapped, with no counters.'
board: ['Zhao, the Moon Slayer', Rootpath Purifier]
plays:
  - {play: Badlands}
expect:
  legal: true
  objects:
    Zhao, the Moon Slayer:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Rootpath Purifier:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 3
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Badlands:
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
