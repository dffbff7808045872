title: Exchanging life totals is a gain and a loss, which can be doubled and can trigger abilities
source: Official ruling on Soul Conduit, 2011-06-01
note: 'Each player gains or loses the difference (701.12c): the gain of 7 is doubled.'
for:
  X:
    cards: [Soul Conduit]
players:
- {name: you, life: 5}
- {name: opponent, life: 12}
board: [X, Boon Reflection, Ajani's Pridemate]
plays:
- activate: X
  targets: [you, opponent]
expect:
  life: {you: 19, opponent: 5}
  triggered: {Ajani's Pridemate: 1}
only_understood: true
