title: Creatures that enter or are stolen after the bonus resolved do not get it
source: Official ruling on Righteous Charge, 2013-01-24
note: The creatures that a resolved effect changes are fixed as it begins (611.2c).
for:
  X:
    cards: [Righteous Charge, Sunhome Guildmage]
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
