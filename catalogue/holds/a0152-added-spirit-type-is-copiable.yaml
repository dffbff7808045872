title: A copy of a token that was made a Spirit by its copy effect is a Spirit too
source: Official ruling on Séance, 2017-03-14
note: An exception to a copy effect is copiable (707.9b).
for:
  X:
    cards: ["Séance"]
  Y:
    cards: ["Serra Angel", "Dryad Arbor", "Ornithopter"]
board: [{card: Y, zone: exile}, {card: Y, id: Token, token: true, copy_of: Y, created_by: X}, {card: Clone, copy_of: Token}]
expect: {objects: {Token: {subtypes: {as: {object: Y}, has: [Spirit]}}, Clone: {subtypes: {as: {object: Y}, has: [Spirit]}}}}
only_understood: true
