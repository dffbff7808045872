title: "A land that an Aura makes a Swamp loses its types and printed abilities, and keeps its name and supertypes"
source: "Official ruling on Contaminated Ground, 2010-06-15"
note: "Setting a basic land type does that (305.7), and supertypes are independent (205.4b)."
for:
  X:
    cards: ["Contaminated Ground", "Evil Presence"]
  Y:
    cards: ["Dark Depths", "Snow-Covered Forest", "Gaea's Cradle", "Urza's Tower", "Tropical Island"]
board:
  - Y
  - {card: X, attached_to: Y}
expect:
  objects:
    Y: {subtypes: [Swamp], mana: [B], abilities_from: [], name: {as: printed}, supertypes: {as: printed}}
only_understood: true
