title: "The bonus stays what it was when the power of the creature changes later"
source: "Official ruling on Rush of Blood, 2012-05-01"
note: "X is worked out once, on resolution (608.2h)."
for:
  X:
    cards: ["Rush of Blood"]
board:
  - Hill Giant
plays:
  - {cast: X, targets: [Hill Giant]}
  - {cast: Giant Growth, targets: [Hill Giant]}
expect:
  objects: {Hill Giant: {power: 9, toughness: 6}}
only_understood: true
