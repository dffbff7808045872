title: "The Clue from a permanent that watches a turn go by is named Clue"
source: "Official ruling on Bygone Bishop, 2016-04-08"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Bygone Bishop", "Lonis, Cryptozoologist", "Ongoing Investigation", "Tamiyo's Journal", "Tireless Tracker", "Trail of Evidence"]
board:
  - X
  - {card: Raging Goblin, id: R}
plays:
  - {begin: upkeep}
  - {begin: main}
  - {play: Forest}
  - {cast: Grizzly Bears}
  - {cast: Jump, targets: [R]}
  - {attack: [R]}
  - {combat_damage: true}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
