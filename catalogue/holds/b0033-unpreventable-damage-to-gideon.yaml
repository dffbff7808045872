title: "Damage that cannot be prevented is marked on an animated Gideon and removes loyalty too"
source: "Official ruling on Gideon of the Trials, 2017-04-18"
note: "Damage has every result that fits the types of the permanent (120.3c, 120.3e, 615.12)."
for:
  X:
    cards: ["Gideon of the Trials", "Gideon, Ally of Zendikar", "Gideon, Champion of Justice", "Gideon, Martial Paragon", "Gideon, the Oathsworn"]
given: {objects: {X: {types: {has: [Creature]}}}}
board:
  - {card: X, counters: {loyalty: 5}}
  - Leyline of Punishment
  - {resolve: X}
plays:
  - {cast: Shock, by: opponent, targets: [X]}
expect:
  objects: {X: {damage: 2, counters: {loyalty: 3}}}
only_understood: true
