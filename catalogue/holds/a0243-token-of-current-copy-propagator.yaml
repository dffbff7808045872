title: If the maker has become a copy in response, its token is that creature and stays so
source: Official ruling on Myr Propagator, 2011-01-01
note: The token takes the current copiable values (608.2h, 707.3), and keeps them when the effect on the maker ends.
for:
  X:
    cards: [Myr Propagator]
board: [X, Air Elemental]
plays:
- activate: X
  responses:
  - cast: Mirrorweave
    targets: [Air Elemental]
- {end_turn: true}
expect:
  objects:
    X: {name: X}
  counts:
  - {name: Air Elemental, count: 2}
  - {name: X, count: 1}
only_understood: true
