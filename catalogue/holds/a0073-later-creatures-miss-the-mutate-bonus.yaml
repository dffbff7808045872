title: "A bonus from mutating misses a creature that comes later"
source: "Official ruling on Huntmaster Liger, 2020-04-17"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Huntmaster Liger", "Regal Leosaur"]
board:
  - X
  - {card: Grizzly Bears, id: Old}
  - {mutate: Vulpikeet, to: X, under: true}
  - {resolve: X, id: E}
  - {card: Grizzly Bears, id: New}
expect:
  objects: {Old: {power: {at_least: 3}}, New: {power: 2, toughness: 2}}
only_understood: true
