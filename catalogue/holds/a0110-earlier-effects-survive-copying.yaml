title: "An effect that began before a permanent became a copy goes on applying"
source: "Official ruling on Crystalline Resonance, 2020-04-17"
note: "Copying is layer 1 (613.1a), and the other effects apply on top of it."
for:
  X:
    cards: ["Crystalline Resonance", "Protean Thaumaturge", "Tilonalli's Skinshifter", "Volrath, the Shapestealer"]
  Y:
    cards: ["Tarmogoyf", "Ornithopter", "Woodland Changeling"]
board:
  - X
  - {card: Y, counters: {"+1/+1": 1}}
  - {resolve: Chaoslace, targets: [X]}
  - {resolve: X, targets: [Y]}
expect:
  objects:
    X: {name: Y, colors: [R]}
only_understood: true
