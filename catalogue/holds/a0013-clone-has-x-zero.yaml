title: "What enters as a copy of a creature with X in its cost gets nothing for X"
source: "Official ruling on Cursed Mirror, 2021-04-16"
note: "Off the stack X counts as 0 (202.3e), and a copy of a permanent does not take the choices made in casting it (707.2)."
for:
  X:
    cards: ["Cursed Mirror", "Glasspool Mimic // Glasspool Shore", "Mirror Image", "Mirrorhall Mimic // Ghastly Mimicry", "Wall of Stolen Identity"]
board:
  - Glorious Anthem
  - {card: Nimbus Swimmer, id: O, choices: {x: 3}, counters: {"+1/+1": 3}}
plays:
  - {cast: X, copy_of: O}
expect:
  objects: {X: {name: Nimbus Swimmer, mana_value: 2, power: 1, counters: {}}}
only_understood: true
