title: Allosaurus Shepherd's ability overrides an earlier effect that set the size, and yields to a later one
source: Official ruling on Allosaurus Shepherd, 2020-06-23
note: Effects that set power and toughness apply in layer 7b in timestamp order (613.4b, 613.7).
for:
  X:
    cards: [Allosaurus Shepherd]
  Y:
    cards: [Woodland Changeling, Llanowar Elves, Heedless One]
board:
- {card: Y}
- {card: Elvish Warrior}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- {resolve: X}
- {card: Almost Perfect, id: Later, attached_to: Elvish Warrior}
expect:
  objects:
    Y:
      base_power:
        as: {without: Earlier}
      base_toughness:
        as: {without: Earlier}
    Elvish Warrior: {base_power: 9, base_toughness: 10}
only_understood: true
