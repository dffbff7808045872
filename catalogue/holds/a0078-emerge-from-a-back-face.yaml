title: "A transformed creature that is sacrificed has the mana value of its front, and a copy of it has 0"
source: "Official ruling on Eldritch Evolution, 2016-07-13"
note: "See 202.3b and 712.8e."
for:
  X:
    cards: ["Eldritch Evolution"]
board:
  - {card: Bloodline Keeper, face: Lord of Lineage}
  - {card: Clone, copy_of: Bloodline Keeper}
  - {card: Craw Wurm, zone: library}
plays:
  - {cast: X, pay: [Bloodline Keeper], decisions: {you: {picks: [Craw Wurm]}}}
expect:
  objects:
    Craw Wurm: {zone: battlefield}
    Clone: {name: Lord of Lineage, mana_value: 0}
only_understood: true
