title: A land enchanted to be a basic land type loses its types and abilities, but not its name or supertypes
source: Official ruling on Convincing Mirage, 2009-10-01
note: Setting a land type does just that (305.7).
for:
  X:
    cards: ["Convincing Mirage"]
  Y:
    cards: ["Snow-Covered Forest", "Pendelhaven", "Seat of the Synod", "Badlands", "Urza's Tower"]
board: [Y, {card: X, attached_to: Y, choices: {land_type: Plains}}]
expect: {objects: {Y: {name: Y, supertypes: {as: printed}, subtypes: [Plains], mana: [W], abilities_from: []}}}
only_understood: true
