title: Protection from multicolored forbids a multicolored spell to target, but not a monocolored one
source: Official ruling on Soldier of the Pantheon, 2013-09-15
note: Protection stops targeting by spells with that quality (702.16b).
for:
  X:
    cards: [Soldier of the Pantheon]
board: [X]
plays:
- cast: Jump
  targets: [X]
- cast: Terminate
  by: opponent
  targets: [X]
expect:
  illegal: {play: 2}
only_understood: true
