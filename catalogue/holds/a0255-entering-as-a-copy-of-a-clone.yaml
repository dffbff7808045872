title: Entering as a copy of a Clone gives what the Clone copied
source: Official ruling on Clever Impersonator, 2014-09-20
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: [Clever Impersonator, Hulking Metamorph]
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y, controller: opponent}
- {card: Clone, copy_of: Y}
- {card: X, copy_of: Clone}
expect:
  objects:
    X:
      name:
        as: {object: Y}
      mana_value:
        as: {object: Y}
      subtypes:
        as: {object: Y}
      colors:
        as: {object: Y}
only_understood: true
