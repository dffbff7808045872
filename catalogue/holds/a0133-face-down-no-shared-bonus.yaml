title: "A bonus for namesakes of a face-down creature reaches no other face-down creature"
source: "Official ruling on Echoing Courage, 2018-03-16"
note: "Objects with no name share none (201.2a, 708.2a)."
for:
  X:
    cards: ["Echoing Courage"]
board:
  - {card: Grizzly Bears, id: One, face_down: true}
  - {card: Grizzly Bears, id: Two, face_down: true}
  - {card: Grizzly Bears, id: Up}
  - {resolve: X, targets: [One]}
expect:
  objects:
    One: {power: 4}
    Two: {power: 2}
    Up: {power: 2}
only_understood: true
