title: "A land that becomes a Mountain keeps its name and supertypes"
source: "Official ruling on Blood Moon, 2020-08-07"
note: "Setting a land type changes neither (305.7, 205.4b)."
for:
  X:
    cards: ["Blood Moon", "Magus of the Moon"]
  Y:
    types: [Land]
    unless: {supertypes: [Basic]}
board:
  - Y
  - X
expect:
  objects:
    Y: {subtypes: {has: [Mountain]}, name: {as: printed}, supertypes: {as: printed}}
only_understood: true
