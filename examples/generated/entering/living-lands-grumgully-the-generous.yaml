title: 'entering: Living Lands, Grumgully, the Generous'
note: 'Living Lands: Forests have base power and toughness 1/1 and are also creatures. That counts for
  a permanent as it enters (614.12), so Forest enters untapped, with 1 +1/+1 counter. Without Living Lands
  it enters untapped, with no counters.'
board: ['Grumgully, the Generous', Living Lands]
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Grumgully, the Generous:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 3
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    Living Lands:
      zone: battlefield
      controller: you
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
