title: "The entering creature gets its own team bonus, and creatures that you get later do not"
source: "Official ruling on Doomskar Titan, 2021-02-05"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Doomskar Titan", "Scourge Devil"]
board:
  - Grizzly Bears
  - {card: Hill Giant, controller: opponent}
plays:
  - {cast: X}
  - {cast: Control Magic, targets: [Hill Giant]}
  - {cast: Runeclaw Bear}
expect:
  objects:
    Grizzly Bears: {power: 3}
    X: {power: {as: printed, plus: 1}}
    Hill Giant: {controller: you, power: 3, keywords: []}
    Runeclaw Bear: {power: 2, keywords: []}
only_understood: true
