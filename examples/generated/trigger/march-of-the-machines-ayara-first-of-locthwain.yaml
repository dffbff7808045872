title: 'trigger: March of the Machines, Ayara, First of Locthwain'
note: 'March of the Machines: Noncreature artifacts become artifact creatures and have base power and
  toughness each equal to its mana value. So abilities of Ayara, First of Locthwain trigger 1 time (603.2).
  Without March of the Machines they trigger 0 times.'
board: ['Ayara, First of Locthwain', March of the Machines]
plays:
  - {cast: Bloodsoaked Altar}
expect:
  legal: true
  objects:
    Ayara, First of Locthwain:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 3
      tapped: false
      counters: {}
      damage: 0
    March of the Machines:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Bloodsoaked Altar:
      zone: battlefield
      controller: you
      types: [Artifact, Creature]
      power: 6
      toughness: 6
      tapped: false
      counters: {}
      damage: 0
  life: {you: 21, opponent: 19}
  drawn: {you: 0, opponent: 0}
  triggered: {'Ayara, First of Locthwain': 1}
