title: "Exiling a face-down creature and its namesakes takes no other face-down creature"
source: "Official ruling on Deputy of Detention, 2019-01-25"
note: "Objects with no name share none (201.2a, 708.2a)."
for:
  X:
    cards: ["Deputy of Detention"]
board:
  - {card: Grizzly Bears, id: One, controller: opponent, face_down: true}
  - {card: Grizzly Bears, id: Two, controller: opponent, face_down: true}
  - {card: Grizzly Bears, id: Up, controller: opponent}
plays:
  - {cast: X, decisions: {X: {targets: [One]}}}
expect:
  objects:
    One: {zone: exile}
    Two: {zone: battlefield}
    Up: {zone: battlefield}
only_understood: true
