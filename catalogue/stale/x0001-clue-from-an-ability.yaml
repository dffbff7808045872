title: "The Clue from an activated ability is named Clue"
source: "Official ruling on Floodhound, 2021-06-18"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Floodhound"]
board:
  - X
plays:
  - {activate: X, option: "{3}"}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
