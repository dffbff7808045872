title: The Knight keeps first strike and gains flying, but is no longer a Human or a Knight
source: Official ruling on Dragonsoul Knight, 2009-02-01
note: A new creature type replaces the old ones (205.1a), while abilities are only added (613.1f).
for:
  X:
    cards: [Dragonsoul Knight, Paragon of the Amesha]
board:
- X
- {resolve: X}
expect:
  objects:
    X:
      subtypes:
        lacks: [Human, Knight]
      keywords:
        has: [first strike, flying]
      power: {at_least: 5}
only_understood: true
