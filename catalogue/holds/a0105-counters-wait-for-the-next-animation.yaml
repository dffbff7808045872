title: A +1/+1 counter stays on an artifact that stops being a creature, and counts when it is one again
source: Official ruling on Atarka Monument, 2015-02-25
note: Counters stay through a change of type (205.1a, 122.1a).
for:
  X:
    cards: ["Atarka Monument", "Dromoka Monument", "Guardian Idol", "Kolaghan Monument", "Ojutai Monument", "Silumgar Monument"]
board: [X]
plays: [{activate: X, option: 2}, {cast: Battlegrowth, targets: [X]}, {end_turn: true}, {activate: X, option: 2}]
expect: {objects: {X: {counters: {"+1/+1": 1}, power: {as: {before: play 2}, plus: 1}}}}
only_understood: true
