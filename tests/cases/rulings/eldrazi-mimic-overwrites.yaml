title: Eldrazi Mimic overwrites an earlier base size, and keeps its bonuses
source: Eldrazi Mimic, ruling of 2016-01-22
board:
  - {card: Eldrazi Mimic, counters: {"+1/+1": 1}}
  - {resolve: Giant Growth, targets: [Eldrazi Mimic]}
  - {resolve: Diminish, targets: [Eldrazi Mimic]}
  - {card: Endless One, counters: {"+1/+1": 6}}
  - {resolve: Eldrazi Mimic, targets: [Endless One]}
  - leaves: Endless One
expect:
  objects:
    Eldrazi Mimic: {base_power: 6, base_toughness: 6, power: 10, toughness: 10}
