title: 'trigger: Reprobation, Rakish Heir'
note: Reprobation takes abilities away. So abilities of Rakish Heir trigger 0 times (603.2). Without
  Reprobation they trigger 1 time.
board:
  - Rakish Heir
  - {card: Reprobation, attached_to: Rakish Heir}
plays:
  - attack: [Rakish Heir]
  - block: {}
  - {combat_damage: true}
expect:
  legal: true
  objects:
    Rakish Heir:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 0
      toughness: 1
      tapped: true
      counters: {}
      damage: 0
    Reprobation:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
