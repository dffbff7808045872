title: "A Cat Soldier token is named Cat Soldier"
source: "Official ruling on Bile Blight, 2014-02-01"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Bile Blight", "Deputy of Detention", "Echoing Courage", "Homing Lightning", "Izzet Staticaster", "Legion's End"]
board:
  - {card: X, zone: hand}
  - {card: "Brimaz, King of Oreskos", id: B}
plays:
  - {attack: [B]}
expect:
  objects: {Cat Soldier: {subtypes: [Cat, Soldier], name: Cat Soldier}}
only_understood: true
