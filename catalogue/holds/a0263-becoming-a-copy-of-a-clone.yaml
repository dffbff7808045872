title: An artifact that becomes a copy of a Clone becomes what the Clone copied
source: Official ruling on Saheeli, Sublime Artificer, 2019-05-03
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: ['Saheeli, Sublime Artificer', True Polymorph]
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y, controller: opponent}
- {card: Clone, copy_of: Y}
- Sol Ring
- resolve: X
  targets: [Sol Ring, Clone]
expect:
  objects:
    Sol Ring:
      name:
        as: {object: Y}
      mana_value:
        as: {object: Y}
      subtypes:
        as: {object: Y}
      colors:
        as: {object: Y}
      power:
        as: {object: Y}
      abilities:
        as: {object: Y}
only_understood: true
