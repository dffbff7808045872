title: 'entering: Humility, Scarwood Treefolk'
note: Humility takes abilities away. That counts for a permanent as it enters (614.12), so Scarwood 
  Treefolk enters untapped, with no counters. Without Humility it enters tapped, with no counters.
board: [Humility]
plays:
  - {cast: Scarwood Treefolk}
expect:
  legal: true
  objects:
    Humility:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Scarwood Treefolk:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 1
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
