title: "The activated ability still makes its token when its source left in response"
source: "Official ruling on Pack Rat, 2012-10-01"
note: "The token takes the last known copiable values of the source (608.2h, 707.2)."
for:
  X:
    cards: ["Pack Rat"]
board:
  - X
  - {card: Mountain, zone: hand}
plays:
  - {activate: X, pay: [Mountain], responses: [{cast: Murder, by: opponent, targets: [X]}]}
expect:
  objects: {X: {zone: graveyard}}
  counts: [{name: X, count: 1}]
only_understood: true
