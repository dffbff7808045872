title: Harmonious Archon overrides an earlier effect that set the size, and yields to a later one
source: Official ruling on Deep Freeze, 2018-04-27
note: Effects that set power and toughness apply in layer 7b in timestamp order (613.4b, 613.7).
for:
  X:
    cards: [Harmonious Archon]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter]
board:
- {card: Y}
- {card: Hill Giant}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- X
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
