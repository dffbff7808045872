title: 'trigger: Living Lands, Aether Flash'
note: 'Living Lands: Forests have base power and toughness 1/1 and are also creatures. So abilities of
  Aether Flash trigger 1 time (603.2). Without Living Lands they trigger 0 times.'
board:
  - {card: Aether Flash, controller: opponent}
  - Living Lands
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Aether Flash:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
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
    Forest: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {Aether Flash: 1}
