title: "A copy takes none of the original's status, counters, Auras or other effects"
source: "Official ruling on Clever Impersonator, 2014-09-20"
note: "Only copiable values are copied (707.2)."
for:
  X:
    cards: ["Clever Impersonator", "Moritte of the Frost"]
  Y:
    cards: ["Grizzly Bears", "Stonework Puma", "Woodland Changeling", "Nyxborn Courser"]
board:
  - {card: Y, tapped: true, counters: {flying: 1}}
  - {card: Rancor, attached_to: Y}
  - {resolve: Chaoslace, targets: [Y]}
  - {resolve: Gigantomancer, targets: [Y]}
  - {resolve: Liquimetal Coating, targets: [Y]}
plays:
  - {cast: X, copy_of: Y}
expect:
  objects:
    X: {name: Y, tapped: false, colors: {as: {copiable: Y}}, types: {as: {copiable: Y}}, base_power: {as: {copiable: Y}}, keywords: {lacks: [flying, trample]}}
only_understood: true
