title: A spell or ability that sets the base size of its target overrides an earlier effect that set the size, and yields
  to a later one
source: Official ruling on Will Kenrith, 2018-06-08
note: Effects that set power and toughness apply in layer 7b in timestamp order (613.4b, 613.7).
for:
  X:
    cards: [Gift of Tusks, Humble, 'Oko, Thief of Crowns', Turn to Frog, Warkite Marauder, Will Kenrith]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y}
- {card: Hill Giant}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- resolve: X
  id: First
  targets: [Y]
- resolve: X
  id: Again
  targets: [Hill Giant]
- {card: Almost Perfect, id: Later, attached_to: Hill Giant}
expect:
  objects:
    Y:
      base_power:
        as: {without: Earlier}
      base_toughness:
        as: {without: Earlier}
    Hill Giant: {base_power: 9, base_toughness: 10}
only_understood: true
