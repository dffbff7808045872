title: X is 0 for a token copy of a creature with X in its cost
source: Official ruling on Kindred Charge, 2017-08-25
note: The token was not cast with any X (107.3g, 107.3m).
for:
  X:
    cards: ["Kindred Charge"]
board: [Glorious Anthem, {card: Endless One, counters: {"+1/+1": 3}, choices: {x: 3}}]
plays: [{cast: X, choices: {creature_type: Eldrazi}}]
expect: {objects: {"Endless One#2": {name: Endless One, mana_value: 0, counters: {}, power: 1}}}
only_understood: true
