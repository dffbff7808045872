title: "The bonus stays the same when what was counted changes later"
source: "Official ruling on Creeping Trailblazer, 2019-07-12"
note: "The number is worked out once, as the effect is applied on resolution (608.2h)."
for:
  X:
    cards: ["Creeping Trailblazer", "Growth Cycle", "Lavakin Brawler", "Might of the Masses"]
    types: [Instant]
board:
  - Grizzly Bears
  - Hill Giant
  - Serra Angel
plays:
  - {cast: X, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Hill Giant]}
expect:
  objects: {Grizzly Bears: {power: 5, toughness: 5}}
only_understood: true
