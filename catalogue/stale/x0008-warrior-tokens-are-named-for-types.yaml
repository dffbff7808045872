title: "The tokens of the Saga are named Human Warrior and Elf Warrior"
source: "Official ruling on Battle for Bretagard, 2021-02-05"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Battle for Bretagard"]
board: []
plays:
  - {cast: X}
  - {end_turn: true}
  - {end_turn: true}
  - {begin: main}
expect:
  objects: {Human Warrior: {name: Human Warrior}, Elf Warrior: {name: Elf Warrior}}
only_understood: true
