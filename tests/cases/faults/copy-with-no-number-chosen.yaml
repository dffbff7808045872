title: "With no number chosen Haktos grants no protection"
source: "Official ruling on Haktos the Unscarred, 2020-01-24, restated"
board: [{card: Haktos the Unscarred, id: H, zone: exile}, {card: Dimir Doppelganger, id: D}, {resolve: D, targets: [H]}]
expect:
  objects: {D: {name: Haktos the Unscarred, keywords: []}}
