title: "Its power is defined in every zone, and on the battlefield it counts itself"
source: "Official ruling on Kolaghan Forerunners, 2015-02-25"
note: "A characteristic-defining ability works in every zone (604.3)."
for:
  X:
    cards: ["Kolaghan Forerunners", "Mystic Redaction", "Vile Aggregate"]
    types: [Creature]
board:
  - X
  - Ornithopter
  - {card: X, id: H, zone: hand}
  - {card: X, id: G, zone: graveyard}
  - {card: X, id: L, zone: library}
  - {card: X, id: E, zone: exile}
expect:
  objects: {X: {power: 2}, H: {power: 2}, G: {power: 2}, L: {power: 2}, E: {power: 2}}
only_understood: true
