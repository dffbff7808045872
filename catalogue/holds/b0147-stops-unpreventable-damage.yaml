title: "Damage that cannot be prevented still leaves you at 1 life"
source: "Official ruling on Fortune Thief, 2018-03-16"
note: "The effect replaces the result of the damage (120.4c), and is no prevention (615.12)."
for:
  X:
    cards: ["Fortune Thief", "Sustaining Spirit"]
players: [{name: you, life: 3}, opponent]
board:
  - X
plays:
  - {cast: Flaring Pain, by: opponent}
  - {cast: Lava Axe, by: opponent, targets: [you]}
expect:
  life: {you: 1}
  lost: []
only_understood: true
