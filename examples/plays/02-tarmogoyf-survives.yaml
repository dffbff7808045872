title: Tarmogoyf survives Disfigure, which is in the graveyard by then
board: [Tarmogoyf, {card: Forest, zone: graveyard}]
plays:
  - {cast: Disfigure, by: opponent, targets: [Tarmogoyf]}
expect: {objects: {Tarmogoyf: {zone: battlefield, toughness: 1}}}
