title: "A text change made to a permanent spell stays on the permanent"
source: "Official ruling on Alter Reality, 2004-10-04"
note: "Effects on a permanent spell carry over to the permanent (400.7a, 612.1)."
for:
  X:
    cards: ["Alter Reality", "Crystal Spray", "Sleight of Mind"]
board:
  - {card: White Knight, zone: stack}
  - {resolve: X, targets: [White Knight], choices: {from: black, to: green}}
  - {leaves: White Knight, to: battlefield}
expect:
  objects:
    White Knight: {zone: battlefield, keywords: [first strike, protection from green]}
only_understood: true
