title: "Lifelink gains the full amount though your life total is held up"
source: "Official ruling on Angel of Grace, 2019-01-25"
note: "The damage is all dealt, and only its result is replaced (120.4c, 702.15b)."
for:
  X:
    cards: ["Angel of Grace", "Elderscale Wurm"]
players: [{name: you, life: 8}, opponent]
board:
  - {card: Child of Night, controller: opponent}
plays:
  - {cast: X}
  - {do: "This creature deals 10 damage to target player.", by: opponent, source: Child of Night, targets: [you]}
expect:
  life: {opponent: 30}
  lost: []
only_understood: true
