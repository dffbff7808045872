title: 'entering: Leyline of Singularity, Bard Class'
note: 'Leyline of Singularity: Nonland permanents are also legendary. That counts for a permanent as it
  enters (614.12), so Aegis Turtle enters untapped, with 1 +1/+1 counter. Without Leyline of Singularity
  it enters untapped, with no counters.'
board:
  - Bard Class
  - {card: Leyline of Singularity, controller: opponent}
plays:
  - {cast: Aegis Turtle}
expect:
  legal: true
  objects:
    Bard Class:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Leyline of Singularity:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Aegis Turtle:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 1
      toughness: 6
      tapped: false
      counters: {+1/+1: 1}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
