title: Getting Silumgar back does not bring back what he had taken
source: Dragonlord Silumgar, ruling of 2015-02-25
board:
  - {card: Serra Angel, controller: opponent}
  - Dragonlord Silumgar
  - {resolve: Dragonlord Silumgar, targets: [Serra Angel]}
  - end_turn: true
  - {resolve: Act of Treason, controller: opponent, targets: [Dragonlord Silumgar]}
  - end_turn: true
expect:
  objects:
    Dragonlord Silumgar: {controller: you}
    Serra Angel: {controller: opponent}
