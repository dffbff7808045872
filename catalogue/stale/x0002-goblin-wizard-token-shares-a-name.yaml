title: "A Goblin Wizard token shares its name with the card Goblin Wizard"
source: "Official ruling on Goblin Wizardry, 2020-06-23"
note: "When this was ruled, a token that was given no name was named for its subtypes alone. Today rule 111.4 adds the word Token to such a name."
for:
  X:
    cards: ["Goblin Wizardry"]
board:
  - {card: Goblin Wizard, id: Card}
plays:
  - {cast: X}
  - {cast: Echoing Courage, targets: [Card]}
expect:
  objects: {Card: {power: 3}, Goblin Wizard: {name: Goblin Wizard, power: 4}}
only_understood: true
