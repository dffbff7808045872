title: "Damage beyond its counters is all prevented, and all its counters go"
source: "Official ruling on Magma Pummeler, 2021-11-19"
note: "The whole of the damage is prevented, and the rest of the effect does what it can (615.5, 615.6)."
for:
  X:
    cards: ["Magma Pummeler", "Polukranos, Unchained"]
board:
  - {card: X, counters: {"+1/+1": 2}}
  - Glorious Anthem
plays:
  - {cast: Flame Slash, by: opponent, targets: [X], decisions: {X: {targets: [opponent]}}}
expect:
  objects:
    X: {zone: battlefield, damage: 0, counters: {}, toughness: 1}
only_understood: true
