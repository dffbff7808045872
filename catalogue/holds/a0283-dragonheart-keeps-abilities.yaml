title: Bogardan Dragonheart keeps its abilities as a Dragon
source: Official ruling on Bogardan Dragonheart, 2019-06-14
note: The effect changes types and size (205.1a, 613.4b), and removes nothing in layer 6 (613.1f).
for:
  X:
    cards: [Bogardan Dragonheart]
board:
- X
- {card: Lance, attached_to: X}
- {resolve: X}
expect:
  objects:
    X:
      subtypes: [Dragon]
      keywords: [first strike, flying, haste]
      abilities_from:
        has: [X]
only_understood: true
