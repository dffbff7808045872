title: The returned creature is black and a Zombie as well as what it was
source: Official ruling on Rise from the Grave, 2018-07-13
note: '"In addition" keeps the other colors and types (105.3, 205.1b).'
for:
  X:
    cards: [Rise from the Grave]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Watchwolf]
board:
- {card: Y, zone: graveyard, owner: opponent}
plays:
- cast: X
  targets: [Y]
expect:
  objects:
    Y:
      zone: battlefield
      controller: you
      colors:
        as: printed
        has: [B]
      subtypes:
        as: printed
        has: [Zombie]
only_understood: true
