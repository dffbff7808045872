title: Solitary Confinement prevents damage that a spell would deal to you
source: Official ruling on Solitary Confinement, 2021-06-18
note: The prevention effect is not limited to combat damage (120.4b).
for:
  X:
    cards: [Solitary Confinement]
board: [X]
plays:
- {cast: Flame Rift}
expect:
  life: {you: 20, opponent: 16}
only_understood: true
