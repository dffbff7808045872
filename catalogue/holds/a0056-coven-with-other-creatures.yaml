title: A coven trigger resolves if other creatures supply the three powers by then
source: Official ruling on Ambitious Farmhand // Seasoned Cathar, 2021-09-24
note: An intervening "if" is checked when the ability triggers and again when it resolves (603.4).
for:
  X:
    cards: [Dawnhart Wardens]
board: [X, Ornithopter, Craw Wurm]
plays:
- {begin: combat, hold_triggers: true}
- cast: Murder
  by: opponent
  targets: [Craw Wurm]
- {cast: Raise the Alarm}
- {resolve_triggers: true}
expect:
  triggered: {X: 1}
  objects:
    X: {power: 4}
    Ornithopter: {power: 1}
only_understood: true
