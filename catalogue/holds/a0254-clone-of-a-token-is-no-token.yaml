title: "A Clone of a token is as that token was made, and is no token"
source: "Official ruling on Clone, 2007-07-15"
note: "A token has the copiable values that its maker gave it (111.3, 707.2); being a token is not among them."
for:
  X:
    cards: ["Clone", "Progenitor Mimic"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
plays:
  - {cast: X, copy_of: O}
expect:
  objects: {X: {name: {as: {copiable: O}}, colors: [W], subtypes: {has: [Knight], lacks: [Frog]}, power: 2, toughness: 2, keywords: {has: [vigilance]}, token: false}}
only_understood: true
