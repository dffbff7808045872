title: Control gained with no duration outlasts the turn and its source
source: Official ruling on Piper of the Swarm, 2019-10-04
note: It lasts until the game ends (611.2a).
for:
  X:
    cards: ["Piper of the Swarm"]
players: [you, opponent, third]
board: [X, {card: Typhoid Rats, count: 3}, {card: Hill Giant, controller: opponent}]
plays: [{activate: X, option: 2, targets: [Hill Giant]}, {cast: Murder, targets: [X]}, {end_turn: true}]
expect: {objects: {Hill Giant: {zone: battlefield, controller: you}}}
only_understood: true
