title: 'entering: Kormus Bell, Renata, Called to the Hunt'
note: 'Kormus Bell: Swamps have base power and toughness 1/1, become black, and are also creatures. That
  counts for a permanent as it enters (614.12), so Swamp enters untapped, with 1 +1/+1 counter. Without
  Kormus Bell it enters untapped, with no counters.'
board: ['Renata, Called to the Hunt', Kormus Bell]
plays:
  - {play: Swamp}
expect:
  legal: true
  objects:
    Renata, Called to the Hunt:
      zone: battlefield
      controller: you
      types: [Enchantment, Creature]
      power: 2
      toughness: 3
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
  drawn: {you: 0, opponent: 0}
  triggered: {}
