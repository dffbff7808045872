title: "The melded face has colors, though it has no mana cost"
source: "Official ruling on Argoth, Sanctum of Nature // Titania, Gaea Incarnate, 2022-10-14"
note: "A color indicator gives an object its colors (202.2e)."
for:
  X:
    cards: ["Titania, Gaea Incarnate"]
board:
  - X
  - {card: Forest}
expect:
  objects:
    X: {colors: [G]}
only_understood: true
