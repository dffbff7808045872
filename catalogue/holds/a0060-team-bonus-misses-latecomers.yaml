title: A bonus for your creatures misses those that enter or are stolen afterwards
source: Official ruling on Augmenter Pugilist // Echoing Equation, 2021-04-16
note: The creatures that a resolved effect changes are fixed as it begins (611.2c).
for:
  X:
    cards: [Break of Day, Craterhoof Behemoth, Garruk Wildspeaker, Glorious Charge, Great Teacher's Decree, Overrun, Trial
        of Solidarity]
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel]
board:
- Grizzly Bears
- {card: Y, controller: opponent}
- {resolve: X}
- {card: Y, id: Late}
- {card: Control Magic, attached_to: Y}
expect:
  objects:
    Grizzly Bears:
      power: {at_least: 3}
    Y:
      power:
        as: {without: X}
      toughness:
        as: {without: X}
      keywords:
        as: {without: X}
    Late:
      power:
        as: {without: X}
      toughness:
        as: {without: X}
      keywords:
        as: {without: X}
only_understood: true
