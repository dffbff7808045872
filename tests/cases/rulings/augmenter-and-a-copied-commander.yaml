title: A copy of a commander gets nothing from Guardian Augmenter
source: Guardian Augmenter, ruling of 2021-04-16
board:
  - {card: "Isamaru, Hound of Konda", id: Isamaru, commander: true}
  - Guardian Augmenter
  - {card: Spark Double, copy_of: Isamaru}
expect:
  objects:
    Isamaru: {power: 4, keywords: [hexproof]}
    Spark Double: {power: 2, keywords: [], supertypes: []}
