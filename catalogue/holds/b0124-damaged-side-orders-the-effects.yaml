title: "The controller of the damaged creature may prevent first and double afterwards"
source: "Official ruling on Lymph Sliver, 2021-03-19"
note: "The controller of the affected object picks the order (616.1)."
for:
  X:
    cards: ["Lymph Sliver"]
board:
  - {card: X, counters: {"+1/+1": 2}}
  - {card: Furnace of Rath, controller: opponent}
plays:
  - {cast: Shock, by: opponent, targets: [X], order: [X, Furnace of Rath]}
expect:
  objects: {X: {damage: 2}}
only_understood: true
