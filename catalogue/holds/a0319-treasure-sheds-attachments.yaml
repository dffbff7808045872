title: A creature made a Treasure loses its Equipment and the Auras that need a creature
source: Official ruling on Minimus Containment, 2021-07-23
note: It is no creature (205.1a), so they are attached illegally (704.5m, 704.5n).
for:
  X:
    cards: ["Minimus Containment"]
  Y:
    cards: ["Serra Angel", "Ornithopter", "Dryad Arbor", "Tarmogoyf"]
board: [Y, {card: Bonesplitter, attached_to: Y}, {card: Holy Strength, attached_to: Y}, {card: Indestructibility, attached_to: Y}, {card: X, attached_to: Y}]
expect: {objects: {Y: {types: [Artifact], subtypes: [Treasure]}}, dies: [Holy Strength], unattached: [Bonesplitter]}
only_understood: true
