title: "A token copy of a token has what the first was made with, apart from its own exceptions"
source: "Official ruling on Croaking Counterpart, 2021-09-24"
note: "A token has the copiable values that its maker gave it (111.3, 707.2, 707.9b)."
for:
  X:
    cards: ["Croaking Counterpart", "Helm of the Host"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
  - {card: 2/2 white Knight creature token with vigilance, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {O: {abilities: []}, T: {name: {as: {copiable: O}}, keywords: {has: [vigilance]}, colors: {lacks: [U]}}}
only_understood: true
