title: "A landfall bonus goes by the types that the land had as it left"
source: "Official ruling on Oran-Rief Hydra, 2015-08-25"
note: "The land became a Forest after it entered, and left before the ability resolved, so its last known information is used (608.2h)."
for:
  X:
    cards: ["Oran-Rief Hydra"]
board:
  - X
  - {card: Wastes, zone: hand}
plays:
  - {play: Wastes, hold_triggers: true}
  - {do: "Target land becomes a Forest until end of turn.", targets: [Wastes], hold_triggers: true}
  - {cast: Boomerang, targets: [Wastes], hold_triggers: true}
  - {resolve_triggers: true}
expect:
  objects:
    X: {counters: {"+1/+1": 2}}
    Wastes: {zone: hand}
only_understood: true
