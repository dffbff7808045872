title: "Lands that become the chosen basic type tap for its color and lose their printed abilities"
source: "Official ruling on Elsewhere Flask, 2008-05-01"
note: "That is what setting a basic land type does (305.7)."
for:
  X:
    cards: ["Elsewhere Flask", "Terraformer"]
  Y:
    cards: ["Dark Depths", "Snow-Covered Forest", "Gaea's Cradle", "Urza's Tower", "Tropical Island", "Mutavault"]
board:
  - Y
  - {resolve: X, choices: {land_type: Plains}}
expect:
  objects:
    Y: {subtypes: [Plains], mana: [W], abilities_from: []}
only_understood: true
