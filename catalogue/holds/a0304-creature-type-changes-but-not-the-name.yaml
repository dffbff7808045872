title: A change of a creature type word reaches the type line and the abilities, but not the name
source: Official ruling on New Blood, 2017-08-25
note: Names are not subject to text changes (612.2).
for:
  X:
    cards: ["New Blood"]
board: [{card: Goblin King, controller: opponent}, Barony Vampire, Raging Goblin, {resolve: X, targets: [Goblin King], choices: {from: Goblin, to: Vampire}}]
expect: {objects: {Goblin King: {name: Goblin King, subtypes: [Vampire]}, Barony Vampire: {power: 4}, Raging Goblin: {power: 1}}}
only_understood: true
