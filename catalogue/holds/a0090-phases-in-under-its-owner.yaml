title: "A borrowed creature that phases out comes back to you in the untap step of the borrower"
source: "Official ruling on Blink Dog, 2021-07-23"
note: "It phases in during the untap step of the player who controlled it as it phased out (702.26a); the control effect has expired meanwhile (702.26f)."
for:
  X:
    cards: ["Blink Dog"]
active: opponent
board:
  - X
plays:
  - {cast: Act of Treason, by: opponent, targets: [X]}
  - {activate: X, by: opponent}
  - {end_turn: true}
  - {begin: untap}
  - {end_turn: true}
  - {begin: untap}
expect:
  objects: {X: {phased_out: false, controller: you}}
only_understood: true
