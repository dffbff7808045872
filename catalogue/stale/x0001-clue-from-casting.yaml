title: "The Clue from casting the card is named Clue"
source: "Official ruling on Confront the Unknown, 2016-04-08"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name. Only the name is out of date."
for:
  X:
    cards: ["Confront the Unknown", "Declaration in Stone", "Drownyard Explorers", "Expose Evil", "Fleeting Memories", "Gone Missing", "Humble the Brute", "Jace's Scrutiny", "Press for Answers", "Root Out", "Survive the Night", "Thraben Inspector", "Wavesifter", "Weirding Wood"]
board:
  - {card: Colossal Dreadmaw, controller: opponent}
  - {card: Sol Ring, controller: opponent}
  - {card: Forest, controller: opponent}
plays:
  - {cast: X}
expect:
  objects: {Clue: {name: Clue, types: [Artifact], subtypes: [Clue]}}
only_understood: true
