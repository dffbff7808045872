title: A nonbasic land loses its land types and printed abilities, and is a Mountain that taps for red
source: Official ruling on Blood Moon, 2020-08-07
note: Setting a basic land type removes the old land types and rules text, and brings the mana ability (305.7).
for:
  X:
    cards: [Blood Moon, Magus of the Moon]
  Y:
    types: [Land]
    legal: pauper
    unless:
      supertypes: [Basic]
timestamps: any
board: [Y, X]
expect:
  objects:
    Y:
      subtypes:
        has: [Mountain]
        lacks: [Plains, Island, Swamp, Forest, Gate, Desert, Cave, Locus, Sphere, Town, Lair, Mine, Tower]
      mana: [R]
      abilities_from: []
only_understood: true
