title: "A creature that enters as a copy of one with X in its cost counts X as 0"
source: "Official ruling on Dack's Duplicate, 2014-05-29"
note: "Off the stack X is 0 (202.3e), and the X of the original is not copied (707.2)."
for:
  X:
    cards: ["Dack's Duplicate", "Spark Double", "Stunt Double"]
board:
  - Glorious Anthem
plays:
  - {cast: Mistcutter Hydra, choices: {x: 3}}
  - {cast: X, copy_of: Mistcutter Hydra}
expect:
  objects:
    X: {name: Mistcutter Hydra, mana_value: 1, power: {at_most: 2}}
    Mistcutter Hydra: {power: 4}
only_understood: true
