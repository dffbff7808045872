title: "The token is still made when its source left in response"
source: "Official ruling on Scute Swarm, 2020-09-25"
note: "The token takes the last known copiable values of the source (608.2h, 707.2)."
for:
  X:
    cards: ["Scute Swarm"]
board:
  - X
  - {card: Forest, count: 6}
  - {card: Mountain, zone: hand}
plays:
  - {play: Plains, hold_triggers: true}
  - {cast: Unsummon, targets: [X]}
  - {resolve_triggers: true}
expect:
  objects: {X: {zone: hand}}
  counts: [{name: X, count: 1}]
only_understood: true
