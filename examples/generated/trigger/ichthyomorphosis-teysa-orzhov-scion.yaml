title: 'trigger: Ichthyomorphosis, Teysa, Orzhov Scion'
note: Ichthyomorphosis takes abilities away. So abilities of Teysa, Orzhov Scion trigger 0 times 
  (603.2). Without Ichthyomorphosis they trigger 1 time.
board:
  - Teysa, Orzhov Scion
  - {card: Ichthyomorphosis, attached_to: 'Teysa, Orzhov Scion'}
  - Fusion Elemental
plays:
  - cast: Asphyxiate
    targets: [Fusion Elemental]
expect:
  legal: true
  objects:
    Teysa, Orzhov Scion:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 0
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
    Ichthyomorphosis:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Fusion Elemental: {zone: graveyard}
    Asphyxiate: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
  counts:
    - {name: Spirit, controller: you, count: 0}
