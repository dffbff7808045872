title: Damage that a creature survived kills it once its controller drops below eight lands
source: Official ruling on Augmenter Pugilist // Echoing Equation, 2021-04-16
note: Damage stays marked until cleanup, and is compared with the toughness of the moment (120.6, 704.5g). Jump has a legal target only if the creature survived at first.
for:
  X:
    cards: ["Augmenter Pugilist // Echoing Equation", "Scurrid Colony"]
board: [X, {card: Forest, count: 8}]
plays: [{cast: Lightning Bolt, targets: [X]}, {cast: Jump, targets: [X]}, {cast: Stone Rain, targets: [Forest]}]
expect: {objects: {X: {zone: graveyard}}}
only_understood: true
