title: "A creature's own switch applies after later changes to its power and toughness"
source: "Official ruling on Crag Puca, 2013-04-15"
note: "Switching is the last sublayer, 7d, after setting and modifying (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Crag Puca", "Fluxcharger", "Mannichi, the Fevered Dream", "Myr Quadropod", "Turtleshell Changeling", "Valakut Fireboar"]
board:
  - X
  - {resolve: X, id: Switch}
  - {resolve: Sure Strike, targets: [X]}
  - {card: Bonesplitter, attached_to: X}
  - {resolve: Diminish, targets: [X]}
expect:
  objects:
    X: {power: 1, toughness: 6}
only_understood: true
