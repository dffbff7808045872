title: A land that becomes a basic land type loses its types and abilities, but not its name or supertypes
source: Official ruling on Unstable Frontier, 2009-02-01
note: Setting a land type does just that (305.7).
for:
  X:
    cards: ["Grixis Illusionist", "Unstable Frontier"]
  Y:
    cards: ["Snow-Covered Forest", "Pendelhaven", "Seat of the Synod", "Badlands", "Urza's Tower"]
board: [Y, {resolve: X, targets: [Y], choices: {land_type: Plains}}]
expect: {objects: {Y: {name: Y, supertypes: {as: printed}, subtypes: [Plains], mana: [W], abilities_from: []}}}
only_understood: true
