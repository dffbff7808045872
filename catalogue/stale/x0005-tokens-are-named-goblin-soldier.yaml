title: "The Goblin Soldier tokens are named Goblin Soldier"
source: "Official ruling on Goblin Trenches, 2004-10-04"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Goblin Trenches"]
board:
  - X
  - Forest
plays:
  - {activate: X, pay: [Forest]}
expect:
  objects: {Goblin Soldier: {name: Goblin Soldier, subtypes: [Goblin, Soldier]}}
only_understood: true
