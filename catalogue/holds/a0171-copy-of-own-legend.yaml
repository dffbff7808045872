title: "A permanent that becomes a copy of your legend falls under the legend rule"
source: "Official ruling on Mirage Mirror, 2017-07-14"
note: "It has the name and the supertype (707.2), so one of the two must go (704.5j)."
for:
  X:
    cards: ["Mirage Mirror", "Mirror of the Forebears", "Volrath, the Shapestealer"]
board:
  - {card: X, choices: {creature_type: Dog}}
  - {card: "Isamaru, Hound of Konda", id: Legend, counters: {"+1/+1": 1}}
  - {resolve: X, targets: [Legend]}
keep: [Legend]
expect:
  objects:
    X: {name: "Isamaru, Hound of Konda", supertypes: [Legendary]}
  settled: {dies: [X]}
only_understood: true
