title: "The Egg token has the name of the card Dragon Egg, and mana value 0"
source: "Official ruling on Nesting Dragon, 2018-07-13"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name."
for:
  X:
    cards: ["Nesting Dragon"]
board:
  - X
plays:
  - {play: Forest}
expect:
  objects: {Dragon Egg: {name: Dragon Egg, mana_value: 0}}
only_understood: true
