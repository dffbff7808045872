title: Withercrown replaces an earlier base size, but older bonuses and counters still add to it
source: Official ruling on Withercrown, 2021-02-05
note: Sizes are set in layer 7b (613.4b) before any bonus or counter applies in 7c (613.4c), whatever their timestamps.
for:
  X:
    cards: [Withercrown]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- resolve: Giant Growth
  targets: [Y]
- put_counters: {+1/+1: 1}
  id: Counter
  targets: [Y]
- {card: X, attached_to: Y}
expect:
  objects:
    Y:
      base_power:
        as: {without: Earlier}
      power:
        as: {without: Giant Growth}
        plus: 3
      toughness:
        as: {without: Counter}
        plus: 1
only_understood: true
