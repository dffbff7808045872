title: "A copy with an exception still takes nothing from counters, Auras or other effects"
source: "Official ruling on Evil Twin, 2017-03-14"
note: "Only printed values, as changed by copy effects, are copiable (707.2, 707.9b)."
for:
  X:
    cards: ["Evil Twin", "Glasspool Mimic // Glasspool Shore", "Metamorphic Alteration", "Mindlink Mech", "Mirror Image", "Mirrorhall Mimic // Ghastly Mimicry", "Sakashima's Student"]
    types: [Creature]
  Y: {cards: ["Isamaru, Hound of Konda", "Ornithopter", "Serra Angel", "Dryad Arbor"]}
board:
  - {card: Y, id: O, tapped: true, counters: {"+1/+1": 2}}
  - {card: Rancor, attached_to: O}
  - {resolve: Turn to Frog, targets: [O]}
  - {resolve: Giant Growth, targets: [O]}
  - {card: X, copy_of: O}
expect:
  objects: {O: {colors: [U]}, X: {name: {as: {copiable: O}}, colors: {as: {copiable: O}}, types: {as: {copiable: O}}, power: {as: {copiable: O}}, toughness: {as: {copiable: O}}, subtypes: {lacks: [Frog]}, keywords: {lacks: [trample]}}}
only_understood: true
