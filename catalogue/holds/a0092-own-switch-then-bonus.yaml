title: "A power bonus that comes after a creature switched itself ends up on toughness"
source: "Official ruling on Aeromoeba, 2021-06-18"
note: "Switching is the last sublayer, 7d, after setting and modifying (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Aeromoeba", "Aquamoeba", "Calcite Snapper"]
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
