title: "The control change ends when its player leaves the game"
source: "Official ruling on Souvenir Snatcher, 2020-04-17"
note: "Effects that give control to a player who leaves end (800.4a)."
for:
  X:
    cards: ["Souvenir Snatcher"]
players: [you, opponent, third]
active: opponent
board:
  - {card: Sol Ring, id: D, controller: opponent}
  - X
  - {resolve: X, targets: [D]}
  - {card: Mind Stone, id: M, controller: opponent}
  - {card: X, id: Other, controller: third}
  - {resolve: Other, targets: [M]}
plays:
  - {concede: you}
expect:
  objects: {D: {controller: opponent}, M: {controller: third}}
only_understood: true
