title: "Beast tokens from two different cards are both named Beast"
source: "Official ruling on Evil Twin, 2017-03-14"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Evil Twin", "Sever the Bloodline"]
board:
  - {card: X, zone: hand}
  - Thragtusk
plays:
  - {cast: Unsummon, targets: [Thragtusk]}
  - {cast: Beast Attack}
expect:
  objects: {Beast: {name: Beast}, "Beast#2": {name: Beast}}
only_understood: true
