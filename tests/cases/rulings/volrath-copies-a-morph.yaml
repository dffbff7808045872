title: Volrath as a copy of a face-down creature is a blank 7/5
source: Volrath, the Shapestealer, ruling of 2019-08-23
board:
  - {card: "Volrath, the Shapestealer", id: Volrath}
  - {card: Exalted Angel, face_down: true, counters: {"-1/-1": 1}}
  - {resolve: Volrath, targets: [Exalted Angel]}
  - turn_face_up: Exalted Angel
expect:
  objects:
    Volrath: {name: null, power: 7, toughness: 5, colors: [], subtypes: [], mana_value: 0, abilities_from: ["Volrath, the Shapestealer"]}
