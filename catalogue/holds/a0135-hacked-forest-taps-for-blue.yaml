title: Changing Forest to Island on a land changes its type and mana but not its name
source: Official ruling on Crystal Spray, 2004-10-04
note: A text change reaches land type words but not names (612.2), and the type brings the mana ability (305.6).
for:
  X:
    cards: [Crystal Spray, Magical Hack, Mind Bend, Whim of Volrath]
  Y:
    cards: [Forest, Snow-Covered Forest, Dryad Arbor, Taiga]
board:
- Y
- resolve: X
  targets: [Y]
  choices: {from: Forest, to: Island}
expect:
  objects:
    Y:
      name: Y
      subtypes:
        has: [Island]
        lacks: [Forest]
      mana:
        has: [U]
        lacks: [G]
only_understood: true
