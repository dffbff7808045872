title: An ability that makes its target a base 4/4 replaces an earlier base size, but older bonuses and counters still add
  to it
source: Official ruling on Amplifire, 2019-01-25
note: Sizes are set in layer 7b (613.4b) before any bonus or counter applies in 7c (613.4c), whatever their timestamps.
for:
  X:
    cards: ['Taranika, Akroan Veteran', The Bears of Littjara]
  Y:
    cards: [Woodland Changeling, Universal Automaton, Chameleon Colossus]
board:
- {card: Y}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- resolve: Giant Growth
  targets: [Y]
- put_counters: {+1/+1: 1}
  id: Counter
  targets: [Y]
- resolve: X
  id: Setter
  targets: [Y]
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
