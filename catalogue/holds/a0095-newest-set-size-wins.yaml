title: An effect that sets a base size overrides an older one, and yields to a newer one
source: Official ruling on Diminish, 2017-11-17
note: Layer 7b goes by timestamp (613.4b, 613.7).
for:
  X:
    cards: ["Diminish", "Dragonshift", "Gigantomancer", "Phantasmal Form", "Square Up", "Turn // Burn"]
  Y:
    cards: ["Tarmogoyf", "Ornithopter", "Isamaru, Hound of Konda"]
board: [Y, Craw Wurm, Hill Giant, {effect: Target creature has base power and toughness 9/9 until end of turn., id: Older, targets: [Y]}, {resolve: X, id: First, targets: [Y]}, {resolve: X, id: Second, targets: [Craw Wurm]}, {resolve: X, id: Third, targets: [Hill Giant]}, {effect: Target creature has base power and toughness 9/9 until end of turn., id: Newer, targets: [Hill Giant]}]
expect: {objects: {Y: {power: {as: {object: Craw Wurm}}, toughness: {at_most: 7}}, Hill Giant: {power: 9, toughness: 9}}}
only_understood: true
