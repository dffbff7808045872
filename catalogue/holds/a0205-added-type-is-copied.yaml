title: "A creature that becomes a copy of the Mimic has its added types too"
source: "Official ruling on Mirrorhall Mimic // Ghastly Mimicry, 2021-11-19"
note: "An exception to a copy effect is part of the copiable values (707.9b)."
for:
  X:
    cards: ["Mirrorhall Mimic // Ghastly Mimicry"]
  Y:
    cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter"]
board:
  - Y
  - {card: X, copy_of: Y}
  - Hill Giant
  - {resolve: True Polymorph, targets: [Hill Giant, X]}
expect:
  objects:
    Hill Giant: {name: Y, subtypes: {as: {object: X}}}
    X: {subtypes: {as: {object: Y}, has: [Spirit]}}
only_understood: true
