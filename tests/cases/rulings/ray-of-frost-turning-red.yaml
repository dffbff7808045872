title: Turning red late, a creature under Ray of Frost keeps what it gained after the Aura
source: Ray of Frost, ruling of 2021-07-23
board:
  - Serra Angel
  - {card: Ray of Frost, attached_to: Serra Angel}
  - {resolve: Jump, targets: [Serra Angel]}
  - {resolve: Chaoslace, targets: [Serra Angel]}
expect:
  objects:
    Serra Angel: {colors: [R], keywords: [flying], instances: {flying: 1}}
