title: 'trigger: Living Plane, Decoction Module'
note: 'Living Plane: Lands have base power and toughness 1/1 and are also creatures. So abilities of Decoction
  Module trigger 1 time (603.2). Without Living Plane they trigger 0 times.'
board: [Decoction Module, Living Plane]
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Decoction Module:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Living Plane:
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
      power: 1
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {Decoction Module: 1}
