title: A thief whose duration does not mention being tapped untaps as usual and keeps what it took
source: Official ruling on Rootwater Matriarch, 2007-07-15
note: Only the stated duration ends the effect (611.2b).
for:
  X:
    cards: ["Rootwater Matriarch", "Thrull Champion"]
board: [X, {card: Woodland Changeling, controller: opponent}, {card: Holy Strength, attached_to: Woodland Changeling}]
plays: [{activate: X, targets: [Woodland Changeling]}, {end_turn: true}, {end_turn: true}, {begin: untap}]
expect: {objects: {X: {tapped: false}, Woodland Changeling: {controller: you}}}
only_understood: true
