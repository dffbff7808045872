title: 'replacement-order: Thought Reflection, Blood Scrivener'
note: The affected player or controller picks the order (616.1). With Thought Reflection first, as 
  here, you have drawn 3 cards. With Blood Scrivener first, you have drawn 4 cards.
board: [Thought Reflection, Blood Scrivener]
plays:
  - cast: Borne Upon a Wind
    order: [Thought Reflection, Blood Scrivener]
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
    Blood Scrivener:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 2
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
    Borne Upon a Wind: {zone: graveyard}
  life: {you: 19, opponent: 20}
  drawn: {you: 3, opponent: 0}
  triggered: {}
