title: "Control that was taken indefinitely ends when you leave the game"
source: "Official ruling on Kiora Bests the Sea God, 2020-01-24"
note: "Effects that give control to a player who leaves end (800.4a, 611.2a)."
for:
  X:
    cards: ["Kiora Bests the Sea God"]
players: [opponent, you, third]
board:
  - {card: Sol Ring, controller: opponent}
  - {resolve: X, controller: you, targets: [Sol Ring]}
plays:
  - {concede: you}
expect:
  objects:
    Sol Ring: {zone: battlefield, controller: opponent}
only_understood: true
