title: "A token is named for the subtypes that it was made with"
source: "Official ruling on Declaration in Stone, 2016-04-08"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Declaration in Stone"]
board:
  - {card: X, zone: hand}
plays:
  - {cast: Sprout}
  - {cast: Turn to Frog, targets: [Saproling]}
expect:
  objects: {Saproling: {subtypes: [Frog], name: Saproling}}
only_understood: true
