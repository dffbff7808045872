title: "An animated snow land stays a creature when it stops being snow"
source: "Official ruling on Balduvian Conjurer, 2008-10-01"
note: "Snow was only a targeting requirement (608.2b, 611.2c)."
for:
  X:
    cards: ["Balduvian Conjurer", "Balduvian Frostwaker"]
board:
  - X
  - Snow-Covered Forest
  - {resolve: X, targets: [Snow-Covered Forest]}
  - Melting
expect:
  objects:
    Snow-Covered Forest: {supertypes: [Basic], types: [Land, Creature], power: 2}
only_understood: true
