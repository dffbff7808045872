title: The copy trigger takes its target on the stack, and can still be declined as it resolves
source: Official ruling on Cryptoplasm, 2011-06-01
note: An optional trigger goes on the stack anyway, and the choice is made on resolution (603.5). The Aristocrat shows that
  it was targeted.
for:
  X:
    cards: [Cryptoplasm]
board:
- X
- {card: Cephalid Aristocrat, controller: opponent}
plays:
- begin: upkeep
  decisions:
    X:
      targets: [Cephalid Aristocrat]
      accept: false
expect:
  triggered: {X: 1, Cephalid Aristocrat: 1}
  objects:
    X: {name: X}
only_understood: true
