title: "Animating an artifact creature overrides an older set size, and a newer one overrides that"
source: "Official ruling on Ensoul Artifact, 2014-07-18"
note: "All apply in layer 7b, oldest first (613.4b)."
for:
  X:
    cards: ["Ensoul Artifact", "Mightstone's Animation"]
  Y:
    cards: ["Stonework Puma", "Traxos, Scourge of Kroog", "Master of Etherium"]
board:
  - Y
  - {resolve: Diminish, targets: [Y]}
  - {card: X, attached_to: Y}
  - {card: Ornithopter, id: Other}
  - {card: X, id: Second, attached_to: Other}
  - {resolve: Diminish, id: Later, targets: [Other]}
expect:
  objects:
    Y: {base_power: {at_least: 4}, base_toughness: {at_least: 4}}
    Other: {base_power: 1, base_toughness: 1}
only_understood: true
