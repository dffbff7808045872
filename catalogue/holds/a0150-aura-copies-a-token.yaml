title: "A creature that an Aura makes a copy of a token is as that token was made"
source: "Official ruling on Metamorphic Alteration, 2018-07-13"
note: "A token has the copiable values that its maker gave it (111.3, 707.2); being a token is not among them."
for:
  X:
    cards: ["Metamorphic Alteration"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
  - Grizzly Bears
  - {card: X, attached_to: Grizzly Bears, choices: {object: O}}
expect:
  objects: {Grizzly Bears: {name: {as: {copiable: O}}, colors: [W], subtypes: {has: [Knight], lacks: [Frog]}, power: 2, toughness: 2, keywords: {has: [vigilance]}, token: false}}
only_understood: true
