title: A token copy of a Clone is what the Clone copied
source: Official ruling on Mirrorpool, 2016-01-22
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: [Flameshadow Conjuring, Mirrorpool]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y, controller: opponent}
- {card: Clone, copy_of: Y}
- {card: Clone, id: Token, token: true, copy_of: Clone, created_by: X}
expect:
  objects:
    Token:
      name:
        as: {object: Y}
      mana_value:
        as: {object: Y}
      subtypes:
        as: {object: Y}
      colors:
        as: {object: Y}
      abilities_from:
        as: {object: Y}
only_understood: true
