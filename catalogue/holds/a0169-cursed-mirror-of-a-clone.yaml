title: Cursed Mirror copying a Clone is what the Clone copied, with haste
source: Official ruling on Cursed Mirror, 2021-04-16
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: [Cursed Mirror]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel]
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
      keywords:
        as: {object: Y}
        has: [haste]
only_understood: true
