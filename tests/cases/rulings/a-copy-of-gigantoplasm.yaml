title: The ability that Gigantoplasm gives itself is copied, but not its effect
source: Gigantoplasm, ruling of 2015-11-04
board:
  - Grizzly Bears
  - {card: Gigantoplasm, copy_of: Grizzly Bears}
  - {resolve: Gigantoplasm, id: growth, choices: {x: 7}}
  - {card: Clone, copy_of: Gigantoplasm, count: 2}
  - {resolve: Clone, id: more growth, choices: {x: 4}}
  - end_turn: true
expect:
  objects:
    Gigantoplasm: {power: 7}
    Clone: {name: Grizzly Bears, power: 4, toughness: 4}
    "Clone#2": {power: 2, abilities_from: [Gigantoplasm]}
