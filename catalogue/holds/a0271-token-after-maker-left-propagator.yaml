title: The token is still made if its maker is destroyed in response
source: Official ruling on Myr Propagator, 2011-01-01
note: The ability resolves without its source and uses last known information (113.7a, 608.2h).
for:
  X:
    cards: [Myr Propagator]
board: [X, Air Elemental]
plays:
- activate: X
  responses:
  - cast: Murder
    targets: [X]
expect:
  objects:
    X: {zone: graveyard}
  counts:
  - {name: X, count: 1}
only_understood: true
