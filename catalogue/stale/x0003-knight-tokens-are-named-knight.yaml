title: "Hunted Dragon's tokens are white and named Knight"
source: "Official ruling on Hunted Dragon, 2005-10-01"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Hunted Dragon"]
board: []
plays:
  - {cast: X}
expect:
  objects: {Knight: {name: Knight, colors: [W], subtypes: [Knight], controller: opponent}}
only_understood: true
