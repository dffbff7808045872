title: "The Clue from a counterspell is named Clue"
source: "Official ruling on Confirm Suspicions, 2016-04-08"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Confirm Suspicions"]
board: []
plays:
  - {cast: Grizzly Bears, responses: [{cast: X, by: opponent, targets: [Grizzly Bears]}]}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
