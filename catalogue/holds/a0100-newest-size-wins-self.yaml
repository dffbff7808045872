title: A creature's ability that sets its own size overrides an earlier effect that set the size, and yields to a later one
source: Official ruling on Bogardan Dragonheart, 2019-06-14
note: Effects that set power and toughness apply in layer 7b in timestamp order (613.4b, 613.7).
for:
  X:
    cards: [Bogardan Dragonheart, Risen Riptide]
board:
- X
- {card: X, id: Other, controller: opponent}
- {card: Almost Perfect, id: Earlier, attached_to: X}
- {resolve: X}
- {resolve: Other}
- {card: Almost Perfect, id: Later, attached_to: Other}
expect:
  objects:
    X:
      base_power:
        as: {without: Earlier}
      base_toughness:
        as: {without: Earlier}
    Other: {base_power: 9, base_toughness: 10}
only_understood: true
