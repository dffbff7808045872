title: "A creature that comes under your control after the heroic ability resolved gets nothing"
source: "Official ruling on Anax and Cymede, 2013-09-15"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Anax and Cymede"]
board:
  - X
  - Grizzly Bears
  - {card: Hill Giant, controller: opponent}
plays:
  - {cast: Jump, targets: [X]}
  - {cast: Control Magic, targets: [Hill Giant]}
expect:
  objects:
    Grizzly Bears: {power: 3, keywords: [trample]}
    Hill Giant: {controller: you, power: 3, keywords: []}
only_understood: true
