title: A Captain's bonus stays when the other attacker is destroyed
source: Official ruling on Angelic Captain, 2015-08-25
note: The number is determined once, on resolution (608.2h).
for:
  X:
    cards: [Angelic Captain, Dire Fleet Captain]
board: [X, Woodland Changeling]
plays:
- attack: [X, Woodland Changeling]
- cast: Murder
  by: opponent
  targets: [Woodland Changeling]
expect:
  objects:
    X:
      power: {as: printed, plus: 1}
    Woodland Changeling: {zone: graveyard}
only_understood: true
