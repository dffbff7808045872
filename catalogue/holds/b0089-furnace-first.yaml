title: The damaged player may apply Deflecting Palm after Furnace of Rath, and 4 damage goes back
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
  order: [Furnace of Rath, X]
expect:
  life: {you: 20, opponent: 16}
only_understood: true
