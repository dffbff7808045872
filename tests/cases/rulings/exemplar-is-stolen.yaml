title: A Knight with lethal damage dies once Knight Exemplar changes hands
source: Knight Exemplar, ruling of 2013-07-01
board:
  - Knight Exemplar
  - {card: White Knight, damage: 3}
  - {resolve: Act of Treason, controller: opponent, targets: [Knight Exemplar]}
expect:
  objects:
    White Knight: {toughness: 2, keywords: {lacks: [indestructible]}}
  dies: [White Knight]
