title: A creature that lost its creature types to a sweeper has just the type that it gains later
source: Official ruling on Amoeboid Changeling, 2007-10-01
note: Type changes apply in timestamp order (613.7).
for:
  X:
    cards: ["Ego Erasure"]
  Y:
    cards: ["Serra Angel", "Woodland Changeling", "Karn, Silver Golem"]
board: [Y, {resolve: X, targets: [you]}, {effect: Target creature becomes a Vampire in addition to its other types until end of turn., id: Bite, targets: [Y]}]
expect: {objects: {Y: {subtypes: [Vampire]}}}
only_understood: true
