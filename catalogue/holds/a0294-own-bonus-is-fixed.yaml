title: "The bonus that the creature gives itself stays what it was when its power changes later"
source: "Official ruling on Yew Spirit, 2012-05-01"
note: "X is worked out once, on resolution (608.2h)."
for:
  X:
    cards: ["Yew Spirit"]
board:
  - X
plays:
  - {activate: X}
  - {cast: Giant Growth, targets: [X]}
expect:
  objects: {X: {power: 9, toughness: 9}}
only_understood: true
