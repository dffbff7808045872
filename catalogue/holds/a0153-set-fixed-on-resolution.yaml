title: "A creature that arrives after a mass shrinking resolved is not affected"
source: "Official ruling on Biting Rain, 2016-04-08"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Biting Rain", "Demon of Dark Schemes", "Make Obsolete"]
board:
  - {card: Colossal Dreadmaw, id: Early, controller: opponent}
  - {resolve: X}
  - {card: Colossal Dreadmaw, id: Late, controller: opponent}
expect:
  objects:
    Early: {toughness: {at_most: 5}}
    Late: {power: {as: printed}, toughness: {as: printed}, keywords: {as: printed}}
only_understood: true
