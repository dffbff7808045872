title: "A copy of a kicked spell is kicked as well"
source: "Official ruling on Field Research, 2020-09-25"
note: "A copy of a spell has the additional costs that were paid for it (707.10)."
for:
  X:
    cards: ["Field Research"]
board:
  - Island
plays:
  - {cast: X, paying: [kicker], responses: [{cast: Twincast, targets: [X]}]}
expect:
  drawn: {you: 6}
only_understood: true
