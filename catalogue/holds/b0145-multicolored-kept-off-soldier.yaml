title: Protection from multicolored sheds such Auras and Equipment, prevents such damage and forbids such blockers
source: Official ruling on Soldier of the Pantheon, 2013-09-15
note: These are the parts of protection (702.16c, 702.16d, 702.16e, 702.16f).
for:
  X:
    cards: [Soldier of the Pantheon]
board:
- X
- {card: Armadillo Cloak, attached_to: X}
- {card: Behemoth Sledge, attached_to: X}
- {card: Woolly Thoctar, controller: opponent}
plays:
- cast: Deafening Clarion
  option: [1]
- attack: [X]
- block: {Woolly Thoctar: X}
expect:
  illegal: {play: 3}
  objects:
    X: {zone: battlefield, damage: 0}
    Woolly Thoctar: {damage: 3}
    Armadillo Cloak: {zone: graveyard}
    Behemoth Sledge: {attached_to: null}
only_understood: true
