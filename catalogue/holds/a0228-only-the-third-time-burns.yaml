title: Ashling deals damage on the third resolution in a turn, and not on the sixth
source: Official ruling on Ashling the Pilgrim, 2007-10-01
note: The condition is read as each one resolves (608.2h).
for:
  X:
    cards: ["Ashling the Pilgrim"]
board: [X, {card: Indestructibility, attached_to: X}]
plays: [{activate: X}, {activate: X}, {activate: X}, {activate: X}, {activate: X}, {activate: X}]
expect: {life: {you: 17, opponent: 17}, objects: {X: {counters: {"+1/+1": 3}}}}
only_understood: true
