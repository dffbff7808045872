title: "Changeling works off the battlefield, on a kindred spell too"
source: "Official ruling on Crib Swap, 2020-08-07"
note: "Changeling defines a characteristic, so it functions everywhere (702.73a, 604.3)."
for:
  X:
    cards: ["Crib Swap", "Mirror Entity"]
board:
  - {card: X, id: In hand, zone: hand}
  - {card: X, id: In graveyard, zone: graveyard}
  - {card: X, id: In library, zone: library}
  - {card: X, id: In exile, zone: exile}
  - {card: X, id: In stack, zone: stack}
expect:
  objects:
    In hand: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In graveyard: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In library: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In exile: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In stack: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
only_understood: true
