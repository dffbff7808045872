title: "The copy effect outlasts the turn, until a later one overwrites it"
source: "Official ruling on Artisan of Forms, 2013-09-15"
note: "An effect with no stated duration lasts for the rest of the game (611.2a)."
for:
  X:
    cards: ["Artisan of Forms", "Cryptoplasm"]
board:
  - Serra Angel
  - Hill Giant
  - {card: X, id: A}
  - {card: X, id: B}
  - {resolve: A, targets: [Serra Angel]}
  - {resolve: B, targets: [Serra Angel]}
  - {end_turn: true}
  - {end_turn: true}
  - {resolve: B, targets: [Hill Giant]}
  - {leaves: Serra Angel}
  - {end_turn: true}
expect:
  objects: {A: {name: Serra Angel, power: 4}, B: {name: Hill Giant, power: 3}}
only_understood: true
