title: A token copy of a copy is what that copy copied, with X as 0
source: Official ruling on Battle for Bretagard, 2021-02-05
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: [Battle for Bretagard, Littjara Mirrorlake, 'Orvar, the All-Form']
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel, Hangarback Walker]
board:
- {card: Y, controller: opponent}
- {card: Clone, copy_of: Y, token: true}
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
      abilities_from: [Y]
only_understood: true
