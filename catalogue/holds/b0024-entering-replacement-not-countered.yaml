title: "Entering tapped or with counters gives a spell that counters abilities nothing to target"
source: "Official ruling on Disallow, 2017-02-09"
note: "These are replacement effects (614.1c), which do not use the stack."
for:
  X:
    cards: ["Disallow", "Repudiate", "Tale's End"]
board:
  - Island
plays:
  - {cast: Spike Feeder, hold_triggers: true}
  - {cast: X, by: opponent, targets: [Spike Feeder]}
expect:
  objects:
    Spike Feeder: {counters: {"+1/+1": 2}}
  illegal: {play: 2}
only_understood: true
