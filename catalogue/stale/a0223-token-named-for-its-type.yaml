title: A Beast token, and an Evil Twin of it, is named just Beast
source: Official ruling on Evil Twin, 2017-03-14
note: When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date.
for:
  X:
    cards: [Evil Twin]
board: [Forest]
plays:
- {cast: Beast Attack}
- {cast: X, copy_of: Beast}
expect:
  objects:
    Beast: {name: Beast}
    X: {name: Beast}
only_understood: true
