title: "The token is still made when the damage killed its source"
source: "Official ruling on Polyraptor, 2018-01-19"
note: "The token takes the last known copiable values of the source (608.2h, 707.2)."
for:
  X:
    cards: ["Polyraptor"]
board:
  - X
plays:
  - {cast: Explosive Impact, targets: [X]}
expect:
  objects: {X: {zone: graveyard}}
  counts: [{name: X, count: 1}]
only_understood: true
