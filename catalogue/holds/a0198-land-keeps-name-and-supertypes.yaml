title: "A land that gets a new basic type keeps its name and supertypes"
source: "Official ruling on Elsewhere Flask, 2008-05-01"
note: "Setting a land type changes neither card types nor supertypes (305.7)."
for:
  X:
    cards: ["Elsewhere Flask", "Terraformer"]
  Y: {types: [Land], legal: modern}
board:
  - Y
  - {resolve: X, choices: {land_type: Island}}
expect:
  objects: {Y: {name: {as: printed}, supertypes: {as: printed}, subtypes: {has: [Island]}, mana: [U]}}
only_understood: true
