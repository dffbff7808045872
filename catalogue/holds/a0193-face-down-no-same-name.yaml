title: "Face-down creatures get no bonus for sharing a name"
source: "Official ruling on Mirror Box, 2022-02-18"
note: "Objects with no name share none (201.2a, 708.2a)."
for:
  X:
    cards: ["Mirror Box"]
board:
  - X
  - {card: Grizzly Bears, id: One, face_down: true}
  - {card: Grizzly Bears, id: Two, face_down: true}
  - {card: Grizzly Bears, id: Up}
  - {card: Grizzly Bears, id: Up too}
expect:
  objects:
    One: {power: 2}
    Two: {power: 2}
    Up: {power: 3}
only_understood: true
