title: "A token copy of an animated land is no creature"
source: "Official ruling on Flamerush Rider, 2014-11-24"
note: "What animated the original is no copy effect, so it is not copied (707.2)."
for:
  X:
    cards: ["Flamerush Rider", "Runo Stromkirk // Krothuss, Lord of the Deep", "Thousand-Faced Shadow"]
board:
  - {card: Mutavault, id: O, counters: {"+1/+1": 1}}
  - {resolve: O}
  - {card: Mutavault, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {O: {types: [Land, Creature]}, T: {name: Mutavault, types: [Land], power: null}}
only_understood: true
