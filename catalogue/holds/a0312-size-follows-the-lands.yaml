title: A creature whose size counts lands shrinks when one leaves
source: Official ruling on Dungrove Elder, 2011-09-22
note: The defining ability is applied anew all the time (604.3, 613.4a).
for:
  X:
    cards: ["Dungrove Elder", "Nightmare"]
board: [X, {card: Bayou, count: 3}]
plays: [{cast: Stone Rain, targets: [Bayou]}]
expect: {objects: {X: {power: 2, toughness: {as: {before: play 1}, plus: -1}}}}
only_understood: true
