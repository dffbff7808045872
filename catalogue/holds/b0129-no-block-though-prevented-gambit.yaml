title: The target cannot block even though the damage to it was prevented
source: Official ruling on Sparkmage's Gambit, 2016-01-22
note: The shield stops only the damage (615.7); the restriction is a separate effect (611.2a).
for:
  X:
    cards: [Sparkmage's Gambit]
board:
- Grizzly Bears
- {card: Hill Giant, controller: opponent}
plays:
- cast: Mending Hands
  by: opponent
  targets: [Hill Giant]
- cast: X
  targets: [Hill Giant]
- attack: [Grizzly Bears]
- block: {Hill Giant: Grizzly Bears}
expect:
  illegal: {play: 4}
  objects:
    Hill Giant: {damage: 0}
only_understood: true
