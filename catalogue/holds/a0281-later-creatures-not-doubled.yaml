title: "Creatures that you get after the trigger resolved are not doubled and gain nothing"
source: "Official ruling on God-Eternal Rhonas, 2019-05-03"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["God-Eternal Rhonas"]
board:
  - Grizzly Bears
  - {card: Hill Giant, controller: opponent}
plays:
  - {cast: X}
  - {cast: Control Magic, targets: [Hill Giant]}
  - {cast: Runeclaw Bear}
expect:
  objects:
    Grizzly Bears: {power: 4, keywords: [vigilance]}
    Hill Giant: {controller: you, power: 3, keywords: []}
    Runeclaw Bear: {power: 2, keywords: []}
only_understood: true
