title: "A later animation that sets a size replaces the 0/0, but crewing does not"
source: "Official ruling on Animating Faerie // Bring to Life, 2019-10-04"
note: "The later effect wins in layer 7b (613.4b); crew sets no size (702.122a)."
for:
  X:
    cards: ["Bring to Life", "Workshop Elders"]
board:
  - {card: Sol Ring, id: A}
  - {card: Smuggler's Copter, id: V}
  - {resolve: X, id: E, targets: [A]}
  - {resolve: X, id: F, targets: [V]}
  - {resolve: "Tezzeret, Agent of Bolas", targets: [A]}
  - {resolve: V, id: Crew}
expect:
  objects: {A: {base_power: 5, base_toughness: 5}, V: {base_power: 0, base_toughness: 0}}
only_understood: true
