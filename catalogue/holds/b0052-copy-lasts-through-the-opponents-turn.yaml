title: "The copy effect is still there at the end of the turn of the opponent"
source: "Official ruling on Shapesharer, 2007-10-01"
note: "An effect lasts as long as it says (611.2a), so cleanup does not end this one (514.2)."
for:
  X:
    cards: ["Shapesharer"]
board:
  - X
  - Serra Angel
plays:
  - {activate: X, targets: [X, Serra Angel]}
  - {end_turn: true}
  - {begin: end}
expect:
  objects: {X: {name: Serra Angel}}
only_understood: true
