title: A creature that the spell makes a copy of a face-down creature is a blank 2/2
source: Official ruling on Cytoshape, 2006-05-01
note: The face-down values are the copiable ones (707.2, 708.2a).
for:
  X:
    cards: ["Cytoshape"]
board: [Woodland Changeling, {card: Sagu Mauler, id: Hidden, face_down: true}, {resolve: X, targets: [Hidden, Woodland Changeling]}]
expect: {objects: {Woodland Changeling: {name: null, power: 2, toughness: 2, colors: [], subtypes: [], abilities: [], mana_value: 0}}}
only_understood: true
