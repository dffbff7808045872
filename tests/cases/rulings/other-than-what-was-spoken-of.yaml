title: '"Other" and "if" reach only as far as their sentences say'
source: derived from CR 608.2c
board:
  - Walking Corpse
  - Serra Angel
  - {card: Vampirism, attached_to: Serra Angel}
  - resolve: In Oketra's Name
  - {resolve: "Aurelia, Exemplar of Justice", targets: [Walking Corpse]}
expect:
  objects:
    Walking Corpse: {power: 5, toughness: 2, keywords: []}
    Serra Angel: {power: 6, toughness: 6}
