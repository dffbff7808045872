title: "A creature that arrives after the team gained trample does not have it"
source: "Official ruling on Crash Through, 2020-06-23"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Crash Through", "Tromp the Domains"]
board:
  - Forest
  - {card: Grizzly Bears, id: Early, controller: you}
  - {resolve: X}
  - {card: Grizzly Bears, id: Late, controller: you}
expect:
  objects:
    Early: {keywords: {has: [trample]}}
    Late: {power: {as: printed}, toughness: {as: printed}, keywords: {as: printed}}
only_understood: true
