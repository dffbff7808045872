title: "Token copies of a token are as the first token was made"
source: "Official ruling on Fractured Identity, 2017-08-25"
note: "A token has the copiable values that its maker gave it (111.3, 707.2)."
for:
  X:
    cards: ["Fractured Identity", "Mythos of Illuna", "Rionya, Fire Dancer"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
  - {card: 2/2 white Knight creature token with vigilance, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {O: {colors: [U]}, T: {name: {as: {copiable: O}}, colors: [W], subtypes: {has: [Knight], lacks: [Frog]}, power: 2, toughness: 2, keywords: {has: [vigilance]}}}
only_understood: true
