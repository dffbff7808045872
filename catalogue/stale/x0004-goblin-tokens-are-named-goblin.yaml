title: "The Goblin tokens are named Goblin"
source: "Official ruling on Goblin Offensive, 2004-10-04"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Goblin Offensive"]
board: []
plays:
  - {cast: X, choices: {x: 2}}
expect:
  objects: {Goblin: {name: Goblin, subtypes: [Goblin]}}
only_understood: true
