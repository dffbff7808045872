title: "A size read from an exiled card uses its defining ability, and not its bonuses"
source: "Official ruling on Duplicant, 2020-08-07"
note: "Defining abilities function in every zone (604.3, 208.2a); other static abilities of a creature do not."
for:
  X:
    cards: ["Duplicant", "Phyrexian Ingester"]
board:
  - X
  - {card: Crusader of Odric, exiled_with: X}
  - {card: X, id: Second}
  - {card: "Death's Shadow", exiled_with: Second}
  - {card: X, id: Third}
  - {card: Hill Giant, exiled_with: Third}
expect:
  objects:
    X: {power: {as: {object: Third}}}
    Second: {power: {as: {object: Third}, plus: 10}, toughness: {at_least: 13}}
only_understood: true
