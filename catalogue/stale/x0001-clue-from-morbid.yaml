title: "The Clue from a creature that enters after a death is named Clue"
source: "Official ruling on Funnel-Web Recluse, 2021-06-18"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Funnel-Web Recluse"]
board:
  - Grizzly Bears
plays:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {cast: X}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
