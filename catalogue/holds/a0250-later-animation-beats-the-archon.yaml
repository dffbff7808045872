title: "A later animation that sets a size beats the 3/3, but a crewed Vehicle is 3/3"
source: "Official ruling on Harmonious Archon, 2019-10-04"
note: "The later effect wins in layer 7b (613.4b, 613.7); crew sets no size (702.122a)."
for:
  X:
    cards: ["Harmonious Archon"]
board:
  - X
  - {card: Consulate Dreadnought, id: V}
  - Guardian Idol
  - {resolve: Guardian Idol}
  - {resolve: V, id: Crew}
expect:
  objects: {Guardian Idol: {power: 2, toughness: 2}, V: {power: 3, toughness: 3}}
only_understood: true
