title: Reduce in Stature overrides an earlier effect that set the size, and yields to a later one
source: Official ruling on Reduce in Stature, 2015-02-25
note: Effects that set power and toughness apply in layer 7b in timestamp order (613.4b, 613.7).
for:
  X:
    cards: [Reduce in Stature]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y}
- {card: Hill Giant}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- {card: X, attached_to: Y}
- {card: X, id: Again, attached_to: Hill Giant}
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
