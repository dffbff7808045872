title: Thespian's Stage stays a copy in later turns, without its own mana ability
source: Official ruling on Thespian's Stage, 2018-12-07
note: An effect with no duration does not end (611.2a), and only the copying ability is retained (707.9a).
for:
  X:
    cards: [Thespian's Stage]
  Y:
    cards: [Forest, Steam Vents, Dryad Arbor, Maze of Ith]
board:
- X
- {card: Y, controller: opponent}
- resolve: X
  targets: [Y]
- {end_turn: true}
- {end_turn: true}
expect:
  objects:
    X:
      name: Y
      mana:
        as: {object: Y}
      abilities_from:
        has: [X]
only_understood: true
