title: A creature turned into another creature loses its colors and creature types, and keeps its card types and supertypes
source: Official ruling on Gift of Tusks, 2016-01-22
note: Only the colors and the creature types are set (205.1a, 205.1b).
for:
  X:
    cards: ["Gift of Tusks", "Turn // Burn", "Turn to Frog"]
  Y:
    cards: ["Karn, Silver Golem", "Woodland Changeling", "Ohran Viper", "Nyxborn Colossus", "Fusion Elemental"]
board: [Y, Savannah Lions, {resolve: X, id: First, targets: [Y]}, {resolve: X, id: Second, targets: [Savannah Lions]}]
expect: {objects: {Savannah Lions: {subtypes: {lacks: [Cat]}, colors: {lacks: [W]}}, Y: {types: {as: printed}, supertypes: {as: printed}, colors: {as: {object: Savannah Lions}}, subtypes: {as: {object: Savannah Lions}}}}}
only_understood: true
