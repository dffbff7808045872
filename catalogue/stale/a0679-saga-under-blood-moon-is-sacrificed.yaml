title: "Urza's Saga under Blood Moon is sacrificed at once"
source: "Official ruling on Urza's Saga, 2021-06-18"
note: "With no chapter ability its final chapter number is 0 (714.2d), for which it used to be sacrificed. Today 714.4 and 704.5s need a chapter ability, so it stays."
for:
  X:
    cards: ["Urza's Saga"]
  Y: {cards: ["Blood Moon", "Magus of the Moon"]}
timestamps: any
board:
  - {card: X, counters: {lore: 1}}
  - Y
expect:
  objects: {X: {subtypes: {has: [Saga]}}}
  dies: [X]
only_understood: true
