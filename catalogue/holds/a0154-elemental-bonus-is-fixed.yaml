title: "The bonus stays the same when more Elementals arrive later"
source: "Official ruling on Creeping Trailblazer, 2019-07-12"
note: "The number is worked out once, as the effect is applied on resolution (608.2h)."
for:
  X:
    cards: ["Creeping Trailblazer", "Growth Cycle", "Lavakin Brawler", "Might of the Masses"]
    types: [Creature]
board:
  - X
  - Air Elemental
  - {resolve: X, id: E}
  - {card: Fire Elemental, count: 2}
expect:
  objects: {X: {power: {as: printed, plus: 2}}}
only_understood: true
