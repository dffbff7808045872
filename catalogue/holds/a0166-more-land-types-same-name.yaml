title: A land that gains every basic land type keeps its name and supertypes
source: Official ruling on Dryad of the Ilysian Grove, 2020-01-24
note: Land types do not make a land basic (305.7, 305.8).
for:
  X:
    cards: ["Dryad of the Ilysian Grove", "Nylea's Presence", "Prismatic Omen"]
  Y:
    cards: ["Snow-Covered Forest", "Pendelhaven", "Seat of the Synod", "Badlands", "Urza's Tower"]
board: [Y, X]
expect: {objects: {Y: {name: Y, supertypes: {as: printed}, subtypes: {as: printed, has: [Plains, Island, Swamp, Mountain, Forest]}}}}
only_understood: true
