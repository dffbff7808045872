title: 'entering: Blood Moon, Goldmire Bridge'
note: 'Blood Moon: Nonbasic lands become Mountains. That counts for a permanent as it enters (614.12),
  so Goldmire Bridge enters untapped, with no counters. Without Blood Moon it enters tapped, with no counters.'
board: [Blood Moon]
plays:
  - {play: Goldmire Bridge}
expect:
  legal: true
  objects:
    Blood Moon:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Goldmire Bridge:
      zone: battlefield
      controller: you
      types: [Artifact, Land]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
