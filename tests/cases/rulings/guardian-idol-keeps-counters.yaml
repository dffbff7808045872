title: Guardian Idol's counters count again when it is a creature again
source: Guardian Idol, ruling of 2017-11-17
board:
  - Guardian Idol
  - {resolve: Guardian Idol, id: first}
  - {put_counters: {"+1/+1": 2}, targets: [Guardian Idol]}
  - {resolve: Giant Growth, targets: [Guardian Idol]}
  - end_turn: true
  - {resolve: Guardian Idol, id: second}
expect:
  objects:
    Guardian Idol: {power: 4, toughness: 4}
