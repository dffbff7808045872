title: "A card that copies a token has what the token was created with, and is not a token"
source: "Official ruling on Jwari Shapeshifter, 2010-03-01"
note: "Those are its copiable values (707.2, 111.4), and being a token is not one."
for:
  X:
    cards: ["Jwari Shapeshifter", "Quicksilver Gargantuan", "Sakashima's Student"]
board:
  - {card: 3/3 green Ally with trample, id: Original, counters: {"+1/+1": 1}}
  - {resolve: Chaoslace, targets: [Original]}
  - {resolve: Jump, targets: [Original]}
plays:
  - {cast: X, copy_of: Original}
expect:
  objects:
    X: {token: false, colors: [G], keywords: [trample], subtypes: {has: [Ally]}, counters: {}, mana_value: 0}
only_understood: true
