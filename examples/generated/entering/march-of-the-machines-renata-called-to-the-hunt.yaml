title: 'entering: March of the Machines, Renata, Called to the Hunt'
note: 'March of the Machines: Noncreature artifacts become artifact creatures and have base power and
  toughness each equal to its mana value. That counts for a permanent as it enters (614.12), so Aegis
  of the Meek enters untapped, with 1 +1/+1 counter. Without March of the Machines it enters untapped,
  with no counters.'
board:
  - Renata, Called to the Hunt
  - {card: March of the Machines, controller: opponent}
plays:
  - {cast: Aegis of the Meek}
expect:
  legal: true
  objects:
    Renata, Called to the Hunt:
      zone: battlefield
      controller: you
      types: [Enchantment, Creature]
      power: 2
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    March of the Machines:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Aegis of the Meek:
      zone: battlefield
      controller: you
      types: [Artifact, Creature]
      power: 4
      toughness: 4
      tapped: false
      counters: {+1/+1: 1}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
