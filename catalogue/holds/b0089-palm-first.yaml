title: The damaged player may apply Deflecting Palm before Furnace of Rath, and 2 damage goes back
source: Official ruling on Deflecting Palm, 2014-09-20
note: The affected player orders the effects (616.1); the damage that the Palm deals is itself doubled.
for:
  X:
    cards: [Deflecting Palm]
board:
- Furnace of Rath
- {card: Prodigal Pyromancer, controller: opponent}
plays:
- cast: X
  decisions:
    you:
      picks: [Prodigal Pyromancer]
- activate: Prodigal Pyromancer
  targets: [you]
  order: [X, Furnace of Rath]
expect:
  life: {you: 20, opponent: 18}
only_understood: true
