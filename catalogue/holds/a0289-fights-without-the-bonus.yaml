title: "A creature that does not qualify for the bonus fights all the same"
source: "Official ruling on Joust, 2019-10-04"
note: "The condition governs only the bonus, and is checked on resolution (608.2h)."
for:
  X:
    cards: ["Joust", "Savage Swipe"]
board:
  - Hill Giant
  - {card: Wall of Stone, controller: opponent}
plays:
  - {cast: X, targets: [Hill Giant, Wall of Stone]}
expect:
  objects:
    Hill Giant: {power: 3}
    Wall of Stone: {damage: 3}
only_understood: true
