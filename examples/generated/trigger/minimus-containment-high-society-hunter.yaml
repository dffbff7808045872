title: 'trigger: Minimus Containment, High-Society Hunter'
note: Minimus Containment takes abilities away. So abilities of High-Society Hunter trigger 0 times 
  (603.2). Without Minimus Containment they trigger 1 time.
board:
  - High-Society Hunter
  - {card: Minimus Containment, attached_to: High-Society Hunter}
  - Indomitable Ancients
plays:
  - cast: Asphyxiate
    targets: [Indomitable Ancients]
expect:
  legal: true
  objects:
    High-Society Hunter:
      zone: battlefield
      controller: you
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Minimus Containment:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Indomitable Ancients: {zone: graveyard}
    Asphyxiate: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
