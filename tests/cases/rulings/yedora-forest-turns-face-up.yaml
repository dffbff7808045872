title: A Forest of Yedora's that is turned face up is its printed self again
source: Yedora, Grave Gardener, ruling of 2021-04-16
board:
  - {card: "Yedora, Grave Gardener", id: Yedora}
  - {card: Exalted Angel, face_down: true}
  - {resolve: Yedora, id: first, targets: [Exalted Angel]}
  - {card: Grizzly Bears, face_down: true}
  - {resolve: Yedora, id: second, targets: [Grizzly Bears]}
  - turn_face_up: Exalted Angel
expect:
  objects:
    Exalted Angel: {types: [Creature], subtypes: [Angel], power: 4, mana: []}
    Grizzly Bears: {types: [Land], subtypes: [Forest], mana: [G]}
