title: The hasty token copy of a Clone is what the Clone copied
source: Official ruling on Fable of the Mirror-Breaker // Reflection of Kiki-Jiki, 2022-02-18
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: [Fable of the Mirror-Breaker // Reflection of Kiki-Jiki, 'Kiki-Jiki, Mirror Breaker']
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel]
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
        has: [Y]
      keywords:
        as: {object: Y}
        has: [haste]
only_understood: true
