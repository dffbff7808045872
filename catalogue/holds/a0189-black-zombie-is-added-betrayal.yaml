title: The returned creature is black and a Zombie as well as what it was
source: Official ruling on Grave Betrayal, 2012-10-01
note: '"In addition" keeps the other colors and types (105.3, 205.1b).'
for:
  X:
    cards: [Grave Betrayal]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Watchwolf]
board:
- X
- {card: Y, controller: opponent}
plays:
- cast: Murder
  targets: [Y]
- {begin: end}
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
