title: "The chosen color is added to those that a card has"
source: "Official ruling on Painter's Servant, 2008-05-01"
note: "An effect that says in addition keeps the old colors (105.3, 613.1e)."
for:
  X:
    cards: ["Painter's Servant"]
  Y:
    cards: ["Tarmogoyf", "Blisterpod", "Dryad Arbor", "Kitchen Finks", "Forest"]
board:
  - Y
  - {card: Y, id: Held, zone: hand}
  - {card: X, choices: {color: U}}
expect:
  objects:
    Y: {colors: {as: printed, has: [U]}}
    Held: {colors: {as: printed, has: [U]}}
only_understood: true
