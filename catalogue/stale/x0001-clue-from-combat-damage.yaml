title: "The Clue from combat damage is named Clue"
source: "Official ruling on Daring Sleuth // Bearer of Overwhelming Truths, 2016-04-08"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Bearer of Overwhelming Truths"]
board:
  - X
plays:
  - {attack: [X]}
  - {combat_damage: true}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
