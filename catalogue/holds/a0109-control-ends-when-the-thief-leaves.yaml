title: Control that lasts while you control a creature ends when that creature leaves
source: Official ruling on Dragonlord Silumgar, 2015-02-25
note: The duration is over (611.2b).
for:
  X:
    cards: ["Dragonlord Silumgar", "Master Thief", "Rubinia Soulsinger", "Willbreaker", "Willow Satyr"]
board: [X, {card: X, id: Other}, {card: "Karn, Silver Golem", id: Karn, controller: opponent}, {card: "Bosh, Iron Golem", id: Bosh, controller: opponent}, {resolve: X, id: First, targets: [Karn]}, {resolve: Other, id: Second, targets: [Bosh]}, {leaves: X}]
expect: {objects: {Karn: {controller: opponent}, Bosh: {controller: you}}}
only_understood: true
