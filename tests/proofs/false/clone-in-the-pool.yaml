# This claim is false if the Clone copies the King.
board: [Goblin King, Raging Goblin]
pool: [Clone]
at_most: 1
expect: {objects: {Raging Goblin: {power: 2}}}
