title: A copy of a token that was made an artifact by its copy effect is an artifact too
source: Official ruling on Faerie Artisans, 2016-11-08
note: An exception to a copy effect is copiable (707.9b).
for:
  X:
    cards: ["Faerie Artisans", "Saheeli Rai", "Saheeli's Artistry"]
  Y:
    cards: ["Serra Angel", "Dryad Arbor", "Nyxborn Colossus"]
board: [{card: Y}, {card: Y, id: Token, token: true, copy_of: Y, created_by: X}, {card: Clone, copy_of: Token}]
expect: {objects: {Token: {types: {as: {object: Y}, has: [Artifact]}}, Clone: {types: {as: {object: Y}, has: [Artifact]}}}}
only_understood: true
