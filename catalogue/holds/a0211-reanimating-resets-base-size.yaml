title: Animating the land again resets its base size to 2/2, and bonuses and counters still add
source: Official ruling on Mishra's Factory, 2021-06-18
note: The newest effect wins in layer 7b (613.4b, 613.7b), and 7c follows (613.4c).
for:
  X:
    cards: [Mishra's Factory, Mishra's Foundry]
board:
- X
- {resolve: X, id: First, option: 1}
- {card: Almost Perfect, id: Earlier, attached_to: X}
- resolve: Giant Growth
  targets: [X]
- put_counters: {+1/+1: 1}
  targets: [X]
- {resolve: X, id: Again, option: 1}
expect:
  objects:
    X:
      base_power: 2
      power: 6
      toughness: 6
      keywords:
        has: [indestructible]
only_understood: true
