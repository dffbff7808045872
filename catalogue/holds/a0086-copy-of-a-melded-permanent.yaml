title: "A copy of a melded permanent has the combined back face and mana value 0"
source: "Official ruling on Mishra, Lost to Phyrexia, 2022-10-14"
note: "The mana value of a melded permanent comes from its front faces, and that of a copy of it is 0 (712.8g)."
for:
  X:
    cards: ["Mishra, Lost to Phyrexia", "Titania, Gaea Incarnate", "Urza, Planeswalker"]
board:
  - X
  - {card: Clever Impersonator, id: C, controller: opponent, copy_of: X}
expect:
  objects: {X: {mana_value: {at_least: 3}}, C: {name: X, mana_value: 0}}
only_understood: true
