title: 'entering: Ambush Commander, Phyrexian Censor'
note: 'Ambush Commander: Forests you control have base power and toughness 1/1, become green, and are
  also Elves and creatures. That counts for a permanent as it enters (614.12), so Forest enters tapped,
  with no counters. Without Ambush Commander it enters untapped, with no counters.'
board:
  - {card: Phyrexian Censor, controller: opponent}
  - Ambush Commander
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Phyrexian Censor:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 3
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    Ambush Commander:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Forest:
      zone: battlefield
      controller: you
      types: [Land, Creature]
      power: 1
      toughness: 1
      tapped: true
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
