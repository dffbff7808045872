title: The token copies ignore counters, Auras and other effects on the original
source: Official ruling on Fractured Identity, 2017-08-25
note: Only copiable values are copied (707.2).
for:
  X:
    cards: [Fractured Identity, Kindred Charge, 'Rionya, Fire Dancer', Tempt with Reflections]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel]
board:
- card: Y
  tapped: true
  counters: {+1/+1: 2}
- {card: Y, controller: opponent, id: Plain}
- {card: Holy Strength, attached_to: Y}
- resolve: Turn to Frog
  targets: [Y]
- {card: Y, id: Token, token: true, copy_of: Y, created_by: X}
expect:
  objects:
    Y:
      subtypes: [Frog]
      power: 4
    Token:
      name:
        as: {object: Plain}
      power:
        as: {object: Plain}
      toughness:
        as: {object: Plain}
      colors:
        as: {object: Plain}
      types:
        as: {object: Plain}
      subtypes:
        as: {object: Plain}
      abilities_from:
        as: {object: Plain}
only_understood: true
