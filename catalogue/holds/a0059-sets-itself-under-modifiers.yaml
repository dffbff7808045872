title: "A creature that sets its own size replaces an earlier setting, and keeps bonuses, counters and a switch"
source: "Official ruling on Battlegate Mimic, 2009-10-01"
note: "Setting effects apply in layer 7b by timestamp, then modifiers in 7c, then switches in 7d (613.4b, 613.4c, 613.4d, 613.7)."
for:
  X:
    cards: ["Battlegate Mimic", "Marsh Flitter", "Nightsky Mimic", "Riverfall Mimic", "Shorecrasher Mimic", "Woodlurker Mimic"]
board:
  - X
  - {card: X, id: Plain}
  - {resolve: Plain, id: Same}
  - {resolve: About Face, targets: [X]}
  - {resolve: Brute Strength, targets: [X]}
  - {put_counters: {"+1/+1": 1}, targets: [X]}
  - {effect: Target creature has base power and toughness 9/9 until end of turn., id: Earlier, targets: [X]}
  - {resolve: X, id: E}
expect:
  objects: {X: {base_power: {as: {object: Plain}}, base_toughness: {as: {object: Plain}}, power: {as: {without: Earlier}}, toughness: {as: {without: Earlier}}}}
  order: {"7b": [Earlier, E], "7c": [Brute Strength], "7d": [About Face]}
only_understood: true
