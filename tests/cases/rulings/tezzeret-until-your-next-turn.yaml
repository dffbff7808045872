title: Tezzeret's artifact stops being a creature as your next turn begins
source: Tezzeret, Cruel Machinist, ruling of 2018-07-13
board:
  - Sol Ring
  - {card: "Tezzeret, Cruel Machinist", id: Tezzeret}
  - {resolve: Tezzeret, option: "0", targets: [Sol Ring]}
  - end_turn: true
  - end_turn: true
expect:
  objects:
    Sol Ring: {types: [Artifact], power: null}
