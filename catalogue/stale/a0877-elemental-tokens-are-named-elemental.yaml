title: "Elemental tokens from two different cards are both named Elemental"
source: "Official ruling on Maelstrom Pulse, 2020-08-07"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Maelstrom Pulse"]
board:
  - {card: X, zone: hand}
  - Young Pyromancer
  - Walker of the Grove
plays:
  - {cast: Unsummon, targets: [Walker of the Grove]}
expect:
  objects: {Elemental: {name: Elemental}, "Elemental#2": {name: Elemental}}
only_understood: true
