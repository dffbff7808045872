title: A creature turned into a Dragon takes the new colors, and keeps its card types and supertypes
source: Official ruling on Dance of the Skywise, 2015-02-25
note: Only the colors and the creature types are set (205.1a, 205.1b).
for:
  X:
    cards: ["Dance of the Skywise", "Dragonshift"]
  Y:
    types: ["Creature"]
    legal: "pauper"
board: [Y, {resolve: X, targets: [Y]}]
expect: {objects: {Y: {types: {as: {without: X}}, supertypes: {as: {without: X}}, colors: {has: [U], lacks: [W, B, G]}, subtypes: {has: [Dragon], lacks: [Human, Elf, Goblin, Zombie, Wizard]}}}}
only_understood: true
