title: "A creature that grants an ability to those with its keyword has that ability itself"
source: "Official ruling on Frondland Felidar, 2020-04-17"
note: "It is among the creatures that its layer 6 effect describes (613.1f)."
for:
  X:
    cards: ["Frondland Felidar"]
board:
  - X
  - Grizzly Bears
plays:
  - {activate: X, targets: [Grizzly Bears]}
expect:
  objects:
    X: {tapped: true}
    Grizzly Bears: {tapped: true}
only_understood: true
