title: 'replacement-order: Thought Reflection, Hullbreacher'
note: The affected player or controller picks the order (616.1). With Thought Reflection first, as 
  here, the opponent has 2 Treasure tokens. With Hullbreacher first, the opponent has 1 Treasure 
  token.
board:
  - Thought Reflection
  - {card: Hullbreacher, controller: opponent}
plays:
  - cast: Borne Upon a Wind
    order: [Thought Reflection, Hullbreacher]
expect:
  legal: true
  objects:
    Thought Reflection:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Hullbreacher:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 3
      toughness: 2
      tapped: false
      counters: {}
      damage: 0
    Borne Upon a Wind: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
  counts:
    - {name: Treasure, controller: opponent, count: 2}
