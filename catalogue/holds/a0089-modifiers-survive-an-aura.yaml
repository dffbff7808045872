title: "Earlier bonuses, counters and switches still apply under an Aura that sets an artifact's size"
source: "Official ruling on Ensoul Artifact, 2014-07-18"
note: "Setting is layer 7b, and they apply in 7c and 7d (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Ensoul Artifact", "Mightstone's Animation"]
  Y:
    cards: ["Ornithopter", "Sol Ring", "Master of Etherium"]
board:
  - Y
  - {card: X, id: First, attached_to: Y}
  - {resolve: Sure Strike, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y]}
  - {resolve: Twisted Image, targets: [Y]}
  - {card: X, id: Second, attached_to: Y}
expect:
  objects:
    Y: {base_power: {at_least: 4}, power: {as: {before: Sure Strike}, plus: 1}, toughness: {as: {before: Sure Strike}, plus: 4}}
only_understood: true
