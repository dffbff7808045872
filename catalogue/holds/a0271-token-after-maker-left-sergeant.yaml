title: The token is still made if its maker is destroyed in response
source: Official ruling on Mirror-Sigil Sergeant, 2009-02-01
note: The ability resolves without its source and uses last known information (113.7a, 608.2h).
for:
  X:
    cards: [Mirror-Sigil Sergeant]
board: [X, Air Elemental]
plays:
- begin: upkeep
  hold_triggers: true
  decisions:
    X: {accept: true}
- cast: Murder
  targets: [X]
- resolve_triggers: true
  decisions:
    X: {accept: true}
expect:
  objects:
    X: {zone: graveyard}
  counts:
  - {name: X, count: 1}
only_understood: true
