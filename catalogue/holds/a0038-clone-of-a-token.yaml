title: "A card that copies a token is as that token was made, and is no token"
source: "Official ruling on Altered Ego, 2016-04-08"
note: "A token has the copiable values that its maker gave it (111.3, 707.2)."
for:
  X:
    cards: ["Altered Ego", "Stunt Double"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
plays:
  - {cast: X, copy_of: O, choices: {x: 0}}
expect:
  objects: {X: {name: {as: {copiable: O}}, colors: [W], subtypes: {has: [Knight], lacks: [Frog]}, power: 2, toughness: 2, keywords: {has: [vigilance]}, token: false}}
only_understood: true
