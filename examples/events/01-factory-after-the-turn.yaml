title: Mishra's Factory is only a land again once the turn ends
board:
  - Mishra's Factory
  - {resolve: Mishra's Factory, id: animation, option: "{1}"}
  - {resolve: Giant Growth, targets: [Mishra's Factory]}
  - end_turn: true
  - {card: Mishra's Factory, id: second Factory}
  - {resolve: second Factory, id: second animation, option: "{1}"}
expect:
  objects:
    Mishra's Factory: {types: [Land], subtypes: [], power: null, mana: [C]}
    second Factory: {types: [Artifact, Creature, Land], power: 2, toughness: 2}
