title: The copy trigger takes its target on the stack, and can still be declined as it resolves
source: Official ruling on Artisan of Forms, 2013-09-15
note: An optional trigger goes on the stack anyway, and the choice is made on resolution (603.5). The Aristocrat shows that
  it was targeted.
for:
  X:
    cards: [Artisan of Forms]
board:
- X
- {card: Cephalid Aristocrat, controller: opponent}
plays:
- cast: Jump
  targets: [X]
  decisions:
    X:
      targets: [Cephalid Aristocrat]
      accept: false
expect:
  triggered: {X: 1, Cephalid Aristocrat: 1}
  objects:
    X: {name: X}
only_understood: true
