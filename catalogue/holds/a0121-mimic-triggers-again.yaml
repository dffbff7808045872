title: "A second spell of both colors sets the size of the Mimic anew"
source: "Official ruling on Battlegate Mimic, 2008-08-01"
note: "Each spell triggers it (603.2c), and the newest setting effect wins (613.4b, 613.7b)."
for:
  X:
    cards: ["Battlegate Mimic", "Nightsky Mimic", "Riverfall Mimic", "Shorecrasher Mimic", "Woodlurker Mimic"]
board:
  - X
plays:
  - {cast: Fusion Elemental}
  - {cast: Diminish, by: opponent, targets: [X]}
  - {cast: Fusion Elemental}
expect:
  triggered: {X: 2}
  objects: {X: {power: {as: {before: Diminish}}, toughness: {as: {before: Diminish}}, base_power: {at_least: 3}}}
only_understood: true
