title: "A card that enters as a copy of a token is as that token was made, and is no token"
source: "Official ruling on Gigantoplasm, 2015-11-04"
note: "A token has the copiable values that its maker gave it (111.3, 707.2); being a token is not among them."
for:
  X:
    cards: ["Gigantoplasm", "Mirrorhall Mimic // Ghastly Mimicry"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
plays:
  - {cast: X, copy_of: O}
expect:
  objects: {X: {name: {as: {copiable: O}}, colors: [W], subtypes: {has: [Knight], lacks: [Frog]}, power: 2, toughness: 2, keywords: {has: [vigilance]}, token: false}}
only_understood: true
