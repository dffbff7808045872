title: "The creature cannot be blocked even after it loses all abilities"
source: "Official ruling on Distortion Strike, 2010-06-15"
note: "The effect changes the rules and grants no ability (113.12), so there is none to lose."
for:
  X:
    cards: ["Distortion Strike"]
board:
  - Grizzly Bears
  - {card: Hill Giant, controller: opponent}
plays:
  - {cast: X, targets: [Grizzly Bears]}
  - {cast: Turn to Frog, by: opponent, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
  - {block: {Hill Giant: Grizzly Bears}}
expect:
  illegal: {play: 4}
only_understood: true
