title: 'replacement-order: Notion Thief, Asmodeus the Archfiend'
note: The affected player or controller picks the order (616.1). With Notion Thief first, as here, 
  the opponent has drawn 1 card. With Asmodeus the Archfiend first, the opponent has drawn 0 cards.
board:
  - {card: Notion Thief, controller: opponent}
  - Asmodeus the Archfiend
plays:
  - cast: Borne Upon a Wind
    order: [Notion Thief, Asmodeus the Archfiend]
expect:
  legal: true
  objects:
    Notion Thief:
      zone: battlefield
      controller: opponent
      types: [Creature]
      power: 3
      toughness: 1
      tapped: false
      counters: {}
      damage: 0
    Asmodeus the Archfiend:
      zone: battlefield
      controller: you
      types: [Creature]
      power: 6
      toughness: 6
      tapped: false
      counters: {}
      damage: 0
    Borne Upon a Wind: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 1}
  triggered: {}
