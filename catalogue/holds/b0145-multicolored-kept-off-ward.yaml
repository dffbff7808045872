title: Protection from multicolored sheds such Auras and Equipment, prevents such damage and forbids such blockers
source: Official ruling on Guildscorn Ward, 2013-01-24
note: These are the parts of protection (702.16c, 702.16d, 702.16e, 702.16f).
for:
  X:
    cards: [Guildscorn Ward]
board:
- Grizzly Bears
- {card: X, attached_to: Grizzly Bears}
- {card: Armadillo Cloak, attached_to: Grizzly Bears}
- {card: Behemoth Sledge, attached_to: Grizzly Bears}
- {card: Woolly Thoctar, controller: opponent}
plays:
- cast: Deafening Clarion
  option: [1]
- attack: [Grizzly Bears]
- block: {Woolly Thoctar: Grizzly Bears}
expect:
  illegal: {play: 3}
  objects:
    Grizzly Bears: {zone: battlefield, damage: 0}
    Woolly Thoctar: {damage: 3}
    Armadillo Cloak: {zone: graveyard}
    Behemoth Sledge: {attached_to: null}
only_understood: true
