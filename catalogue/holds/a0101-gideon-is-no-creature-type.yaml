title: An animated Gideon is still a Gideon planeswalker, and Gideon is not among his creature types
source: Official ruling on Gideon Jura, 2010-06-15
note: He keeps his types (205.1b), and each subtype belongs to its own card type (205.3d).
for:
  X:
    cards: ["Gideon Jura", "Gideon of the Trials", "Gideon, Ally of Zendikar", "Gideon, Champion of Justice", "Gideon, Martial Paragon", "Gideon, the Oathsworn", "Gideon, Battle-Forged"]
board: [X, {resolve: X, id: First}, {card: X, id: Other, controller: opponent}, {resolve: Other, id: Second}, {resolve: Nameless Inversion, targets: [Other]}]
given: {objects: {X: {types: {has: [Creature]}}, Other: {types: {has: [Creature]}}}}
expect: {objects: {X: {types: [Creature, Planeswalker], subtypes: {has: [Gideon, Soldier]}}, Other: {subtypes: [Gideon]}}}
only_understood: true
