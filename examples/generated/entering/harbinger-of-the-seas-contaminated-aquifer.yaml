title: 'entering: Harbinger of the Seas, Contaminated Aquifer'
note: 'Harbinger of the Seas: Nonbasic lands become Islands. That counts for a permanent as it enters
  (614.12), so Contaminated Aquifer enters untapped, with no counters. Without Harbinger of the Seas it
  enters tapped, with no counters.'
board: [Harbinger of the Seas]
plays:
  - {play: Contaminated Aquifer}
expect:
  legal: true
  objects:
    Harbinger of the Seas:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Contaminated Aquifer:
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
