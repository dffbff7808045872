title: "Its size is defined in every zone, and alone on the battlefield it counts itself"
source: "Official ruling on Battle Squadron, 2016-06-08"
note: "A characteristic-defining ability works in every zone (604.3)."
for:
  X:
    cards: ["Battle Squadron", "Majestic Myriarch"]
board:
  - X
  - {card: X, id: H, zone: hand}
  - {card: X, id: G, zone: graveyard}
  - {card: X, id: L, zone: library}
expect:
  objects: {X: {power: {at_least: 1}, toughness: {at_least: 1}}, H: {power: {as: {object: X}}, toughness: {as: {object: X}}}, G: {power: {as: {object: X}}, toughness: {as: {object: X}}}, L: {power: {as: {object: X}}, toughness: {as: {object: X}}}}
only_understood: true
