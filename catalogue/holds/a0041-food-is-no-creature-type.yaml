title: "Food is a subtype of artifacts, so a creature with every creature type is not one, and an artifact keeps it when its creature types go"
source: "Official ruling on Gingerbrute, 2019-10-04"
note: "Food is among the artifact types (205.3g)."
for:
  X:
    cards: ["Gingerbrute"]
board:
  - X
  - Woodland Changeling
  - {resolve: Amoeboid Changeling, option: 2, targets: [X]}
expect:
  objects:
    X: {subtypes: [Food]}
    Woodland Changeling: {subtypes: {has: [Golem], lacks: [Food]}}
only_understood: true
