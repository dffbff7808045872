title: A coven trigger does nothing if three different powers are gone when it resolves
source: Official ruling on Ambitious Farmhand // Seasoned Cathar, 2021-09-24
note: An intervening "if" is checked when the ability triggers and again when it resolves (603.4).
for:
  X:
    cards: [Candlegrove Witch, Dawnhart Wardens, Ritual Guardian, Stalwart Pathlighter]
board: [X, Ornithopter, Craw Wurm]
plays:
- {begin: combat, hold_triggers: true}
- cast: Murder
  by: opponent
  targets: [Craw Wurm]
- {resolve_triggers: true}
expect:
  triggered: {X: 1}
  objects:
    X:
      keywords: {as: printed}
      power: {as: printed}
only_understood: true
