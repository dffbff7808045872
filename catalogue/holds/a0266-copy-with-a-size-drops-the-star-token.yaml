title: "A 1/1 token copy of a creature with stars for its size stays 1/1"
source: "Official ruling on Nightmare Shepherd, 2020-01-24"
note: "A copy effect that gives a size does not copy the ability that defines it (707.9d)."
for:
  X:
    cards: ["Nightmare Shepherd"]
  Y: {cards: ["Tarmogoyf", "Nightmare", "Maro", "Pack Rat"]}
board:
  - {card: Swamp, count: 3}
  - {card: Forest, zone: hand, count: 2}
  - {card: Y, id: O}
  - {card: Y, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {T: {name: Y, power: 1, toughness: 1}}
only_understood: true
