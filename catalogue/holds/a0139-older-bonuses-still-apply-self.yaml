title: A creature's trigger that sets its own size replaces an earlier base size, but older bonuses and counters still add
  to it
source: Official ruling on Master of Winds, 2020-09-25
note: Sizes are set in layer 7b (613.4b) before any bonus or counter applies in 7c (613.4c), whatever their timestamps.
for:
  X:
    cards: [Master of Winds, Risen Riptide]
board:
- X
- {card: Almost Perfect, id: Earlier, attached_to: X}
- resolve: Giant Growth
  targets: [X]
- put_counters: {+1/+1: 1}
  id: Counter
  targets: [X]
- {resolve: X}
expect:
  objects:
    X:
      base_power:
        as: {without: Earlier}
      power:
        as: {without: Giant Growth}
        plus: 3
      toughness:
        as: {without: Counter}
        plus: 1
only_understood: true
