title: "Token copies of a Clone are what the Clone copied"
source: "Official ruling on Kindred Charge, 2017-08-25"
note: "What an object copied becomes its copiable values (707.3)."
for:
  X:
    cards: ["Kindred Charge", "Rionya, Fire Dancer"]
  Y:
    cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Woodland Changeling"]
board:
  - Y
  - {card: Clone, copy_of: Y}
  - {card: Clone, id: Token, token: true, copy_of: Clone, created_by: X}
expect:
  objects:
    Token: {name: Y, mana_value: {as: {object: Y}}, subtypes: {as: {object: Y}}}
only_understood: true
