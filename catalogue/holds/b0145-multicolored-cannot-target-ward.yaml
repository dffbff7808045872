title: Protection from multicolored forbids a multicolored spell to target, but not a monocolored one
source: Official ruling on Guildscorn Ward, 2013-01-24
note: Protection stops targeting by spells with that quality (702.16b).
for:
  X:
    cards: [Guildscorn Ward]
board:
- Grizzly Bears
- {card: X, attached_to: Grizzly Bears}
plays:
- cast: Jump
  targets: [Grizzly Bears]
- cast: Terminate
  by: opponent
  targets: [Grizzly Bears]
expect:
  illegal: {play: 2}
only_understood: true
