title: "What becomes a copy of a Clone becomes what the Clone is copying"
source: "Official ruling on Crystalline Resonance, 2020-04-17"
note: "Copiable values include other copy effects (707.2, 707.3)."
for:
  X:
    cards: ["Crystalline Resonance", "Mirage Mirror", "Mirror of the Forebears", "Protean Thaumaturge", "Tilonalli's Skinshifter", "Volrath, the Shapestealer"]
  Y: {cards: ["Tarmogoyf", "Serra Angel", "Ornithopter", "Changeling Outcast"]}
board:
  - {card: Y, id: O}
  - {card: Clone, copy_of: O, counters: {"+1/+1": 1}}
  - {card: X}
  - {resolve: X, targets: [Clone]}
expect:
  objects: {X: {name: Y, colors: {as: {copiable: O}}, mana_value: {as: {copiable: O}}}}
only_understood: true
