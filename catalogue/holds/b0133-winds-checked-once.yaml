title: After a ferocious Winds of Qal Sisma, only the opponent's combat damage is prevented when the big creature is gone
source: Official ruling on Winds of Qal Sisma, 2014-11-24
note: Ferocious is checked once, as the spell resolves (608.2h).
for:
  X:
    cards: [Winds of Qal Sisma]
board:
- Craw Wurm
- Grizzly Bears
- {card: Hill Giant, controller: opponent}
plays:
- {cast: X}
- cast: Murder
  targets: [Craw Wurm]
- attack: [Grizzly Bears]
- block: {Hill Giant: Grizzly Bears}
- {combat_damage: true}
expect:
  objects:
    Grizzly Bears: {zone: battlefield, damage: 0}
    Hill Giant: {damage: 2}
only_understood: true
