title: 'trigger: Witness Protection, Genestealer Locus'
note: Witness Protection takes abilities away. So abilities of Genestealer Locus trigger 0 times 
  (603.2). Without Witness Protection they trigger 1 time.
board:
  - Genestealer Locus
  - {card: Witness Protection, attached_to: Genestealer Locus}
plays:
  - attack: [Genestealer Locus]
expect:
  legal: true
  objects:
    Genestealer Locus:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 1
      toughness: 1
      tapped: true
      counters: {}
      damage: 0
    Witness Protection:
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
