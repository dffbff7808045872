title: "A creature that is given a new type and size keeps its abilities"
source: "Official ruling on Allosaurus Shepherd, 2020-06-23"
note: "The effect has no part in layer 6 (613.1f)."
for:
  X:
    cards: ["Allosaurus Shepherd"]
  Y:
    cards: ["Llanowar Elves", "Avian Changeling", "Heedless One", "Ezuri, Renegade Leader", "Universal Automaton"]
board:
  - Y
  - {resolve: X}
expect:
  objects:
    Y: {abilities: {as: {without: X}}, base_power: {at_least: 5}}
only_understood: true
