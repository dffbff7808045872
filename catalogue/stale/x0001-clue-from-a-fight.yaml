title: "The Clue from a creature that fights and dies is named Clue"
source: "Official ruling on Briarbridge Patrol, 2016-04-08"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Briarbridge Patrol", "Byway Courier"]
board:
  - X
  - {card: Colossal Dreadmaw, id: D, controller: opponent}
plays:
  - {cast: Prey Upon, targets: [X, D]}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
