title: Control that lasts while you control a creature does not resume when you get that creature back
source: Official ruling on Dragonlord Silumgar, 2015-02-25
note: A duration that has ended does not start again (611.2b).
for:
  X:
    cards: ["Dragonlord Silumgar", "Master Thief", "Willbreaker"]
board: [X, {card: X, id: Other}, {card: "Karn, Silver Golem", id: Karn, controller: opponent}, {card: "Bosh, Iron Golem", id: Bosh, controller: opponent}, {resolve: X, id: First, targets: [Karn]}, {resolve: Other, id: Second, targets: [Bosh]}, {resolve: Act of Treason, controller: opponent, targets: [X]}, {end_turn: true}]
expect: {objects: {Karn: {controller: opponent}, Bosh: {controller: you}, X: {controller: you}}}
only_understood: true
