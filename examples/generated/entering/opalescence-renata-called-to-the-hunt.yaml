title: 'entering: Opalescence, Renata, Called to the Hunt'
note: 'Opalescence: Other non-Aura enchantments are also creatures and have base power and toughness each
  equal to its mana value. That counts for a permanent as it enters (614.12), so Aegis of Honor enters
  untapped, with 1 +1/+1 counter. Without Opalescence it enters untapped, with no counters.'
board: ['Renata, Called to the Hunt', Opalescence]
plays:
  - {cast: Aegis of Honor}
expect:
  legal: true
  objects:
    Renata, Called to the Hunt:
      zone: battlefield
      controller: you
      types: [Enchantment, Creature]
      power: 4
      toughness: 4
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
      power: 2
      toughness: 2
      tapped: false
      counters: {+1/+1: 1}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
