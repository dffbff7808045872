title: 'trigger: Opalescence, Essence Warden'
note: 'Opalescence: Other non-Aura enchantments are also creatures and have base power and toughness each
  equal to its mana value. So abilities of Essence Warden trigger 1 time (603.2). Without Opalescence
  they trigger 0 times.'
board:
  - {card: Essence Warden, controller: opponent}
  - Opalescence
plays:
  - {cast: Aegis of Honor}
expect:
  legal: true
  objects:
    Essence Warden:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 1
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
    Opalescence:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Aegis of Honor:
      zone: battlefield
      controller: you
      types: [Enchantment, Creature]
      power: 1
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 21}
  drawn: {you: 0, opponent: 0}
  triggered: {Essence Warden: 1}
