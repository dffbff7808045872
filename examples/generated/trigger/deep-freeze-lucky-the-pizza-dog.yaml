title: 'trigger: Deep Freeze, Lucky the Pizza Dog'
note: Deep Freeze takes abilities away. So abilities of Lucky the Pizza Dog trigger 0 times (603.2).
  Without Deep Freeze they trigger 1 time.
board:
  - Lucky the Pizza Dog
  - {card: Deep Freeze, controller: opponent, attached_to: Lucky the Pizza Dog}
plays:
  - {cast: Feral Maaka}
expect:
  legal: true
  objects:
    Lucky the Pizza Dog:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 0
      toughness: 4
      tapped: false
      counters: {}
      damage: 0
    Deep Freeze:
      zone: battlefield
      controller: opponent
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Feral Maaka:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
  counts:
    - {name: Food, controller: you, count: 0}
