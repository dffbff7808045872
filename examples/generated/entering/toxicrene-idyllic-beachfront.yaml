title: 'entering: Toxicrene, Idyllic Beachfront'
note: Toxicrene takes abilities away. That counts for a permanent as it enters (614.12), so Idyllic 
  Beachfront enters untapped, with no counters. Without Toxicrene it enters tapped, with no 
  counters.
board: [Toxicrene]
plays:
  - {play: Idyllic Beachfront}
expect:
  legal: true
  objects:
    Toxicrene:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Idyllic Beachfront:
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
