title: Control gained with no duration ends when that player leaves the game
source: Official ruling on Piper of the Swarm, 2019-10-04
note: Such effects end as the player leaves (800.4a).
for:
  X:
    cards: ["Piper of the Swarm"]
players: [you, opponent, third]
board: [X, {card: Typhoid Rats, count: 3}, {card: Hill Giant, controller: opponent}]
plays: [{activate: X, option: 2, targets: [Hill Giant]}, {concede: you}]
expect: {objects: {Hill Giant: {zone: battlefield, controller: opponent}}}
only_understood: true
