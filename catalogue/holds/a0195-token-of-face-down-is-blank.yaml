title: A token copy of a face-down creature is a nameless colorless 2/2
source: Official ruling on Clone Legion, 2015-02-25
note: The face-down values are what is copied (707.2, 708.2a).
for:
  X:
    cards: [Clone Legion, Mirror Mockery]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel, Exalted Angel]
board:
- {card: Y, face_down: true}
- {card: Y, id: Token, token: true, copy_of: Y, created_by: X}
expect:
  objects:
    Token:
      name: null
      power: 2
      toughness: 2
      colors: []
      subtypes: []
      abilities: []
only_understood: true
