title: "Vanilla, face-down and silenced creatures have no abilities, but one with only cycling has one"
source: "Official ruling on Ruxa, Patient Professor, 2021-04-16"
note: "A face-down creature has no text (708.2a); cycling exists in every zone (702.29b)."
for:
  X:
    cards: ["Ruxa, Patient Professor"]
board:
  - X
  - Grizzly Bears
  - {card: Serra Angel, id: Down, face_down: true}
  - {card: 1/1 white Soldier, id: T}
  - {card: Air Elemental, id: Frog}
  - {resolve: Turn to Frog, targets: [Frog]}
  - Yoked Plowbeast
expect:
  objects: {Grizzly Bears: {power: 3}, Down: {power: 3}, T: {power: 2}, Frog: {power: 2}, Yoked Plowbeast: {power: 5}}
only_understood: true
