title: "entering: Life and Limb, Tromell, Seymour's Butler"
note: 'Life and Limb: Forests and Saprolings have base power and toughness 1/1, become green, and are
  also Saprolings, creature lands, and Forests. That counts for a permanent as it enters (614.12), so
  Forest enters untapped, with 1 +1/+1 counter. Without Life and Limb it enters untapped, with no counters.'
board:
  - Tromell, Seymour's Butler
  - {card: Life and Limb, controller: opponent}
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Tromell, Seymour's Butler:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    Life and Limb:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Forest:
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
