title: Maelstrom Djinn keeps vanishing face down, and gains it again each time
source: Maelstrom Djinn, ruling of 2007-05-01
board:
  - {card: Maelstrom Djinn, face_down: true}
  - turn_face_up: Maelstrom Djinn
  - {resolve: Maelstrom Djinn, id: first}
  - turn_face_down: Maelstrom Djinn
  - turn_face_up: Maelstrom Djinn
  - {resolve: Maelstrom Djinn, id: second}
  - turn_face_down: Maelstrom Djinn
expect:
  objects:
    Maelstrom Djinn: {power: 2, keywords: [vanishing], instances: {vanishing: 2}}
