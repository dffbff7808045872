title: "An overloaded bonus misses a creature that enters later"
source: "Official ruling on Dynacharge, 2017-03-14"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Dynacharge"]
board:
  - {card: Grizzly Bears, id: Old}
plays:
  - {cast: X, paying: [overload]}
  - {cast: Grizzly Bears, id: New}
expect:
  objects: {Old: {power: 4}, New: {power: 2}}
only_understood: true
