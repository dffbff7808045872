title: 'entering: Living Plane, Spider-Woman, Stunning Savior'
note: 'Living Plane: Lands have base power and toughness 1/1 and are also creatures. That counts for a
  permanent as it enters (614.12), so Forest enters tapped, with no counters. Without Living Plane it
  enters untapped, with no counters.'
board:
  - {card: 'Spider-Woman, Stunning Savior', controller: opponent}
  - {card: Living Plane, controller: opponent}
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Spider-Woman, Stunning Savior:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Living Plane:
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
      power: 1
      toughness: 1
      tapped: true
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
