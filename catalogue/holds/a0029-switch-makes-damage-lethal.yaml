title: "Damage that was not lethal becomes lethal when power and toughness are switched"
source: "Official ruling on About Face, 2021-03-19"
note: "Damage stays marked until cleanup (120.6), and is compared with the toughness of the moment (704.5g, 613.4d)."
for:
  X:
    cards: ["About Face", "Crookclaw Transmuter", "Merfolk Thaumaturgist"]
board:
  - {card: Horned Turtle, damage: 1}
  - {card: Horned Turtle, id: Other, damage: 1}
  - {resolve: X, targets: [Horned Turtle]}
expect:
  objects:
    Horned Turtle: {power: 4, toughness: 1}
  dies: [Horned Turtle]
only_understood: true
