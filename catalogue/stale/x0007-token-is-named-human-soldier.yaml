title: "A Human Soldier token is named Human Soldier"
source: "Official ruling on Ineffable Blessing, 2018-01-19"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Ineffable Blessing", "Oddly Uneven"]
board:
  - {card: X, zone: library}
plays:
  - {cast: Omen of the Sun}
expect:
  objects: {Human Soldier: {name: Human Soldier}}
only_understood: true
