title: "A Metamorph is its original as printed, and an artifact, with nothing from counters, Auras or other effects"
source: "Official ruling on Hulking Metamorph, 2022-10-14"
note: "Only printed values are copiable (707.2), and the exception adds its types (707.9b)."
for:
  X:
    cards: ["Hulking Metamorph", "Phyrexian Metamorph"]
  Y: {cards: ["Serra Angel", "Ornithopter", "Dryad Arbor"]}
board:
  - {card: Y, id: O, tapped: true, counters: {"+1/+1": 2}}
  - {card: Rancor, attached_to: O}
  - {resolve: Turn to Frog, targets: [O]}
  - {resolve: Giant Growth, targets: [O]}
plays:
  - {cast: X, copy_of: O}
expect:
  objects: {X: {name: {as: {copiable: O}}, colors: {as: {copiable: O}}, subtypes: {as: {copiable: O}}, types: {has: [Artifact, Creature]}, keywords: {lacks: [trample]}, tapped: false, counters: {}}}
only_understood: true
