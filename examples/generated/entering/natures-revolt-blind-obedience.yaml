title: "entering: Nature's Revolt, Blind Obedience"
note: "Nature's Revolt: Lands have base power and toughness 2/2 and are also creatures. That counts for
  a permanent as it enters (614.12), so Forest enters tapped, with no counters. Without Nature's Revolt
  it enters untapped, with no counters."
board:
  - {card: Blind Obedience, controller: opponent}
  - {card: Nature's Revolt, controller: opponent}
plays:
  - {play: Forest}
expect:
  legal: true
  objects:
    Blind Obedience:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Nature's Revolt:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Forest:
      zone: battlefield
      controller: you
      types: [Land, Creature]
      power: 2
      toughness: 2
      tapped: true
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
