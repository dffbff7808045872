title: "A Zombie token is named Zombie"
source: "Official ruling on Isle of Vesuva, 2009-10-01"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Isle of Vesuva"]
board:
  - {card: X, zone: command}
plays:
  - {do: Create a 2/2 black Zombie creature token.}
expect:
  objects: {Zombie: {name: Zombie}}
only_understood: true
