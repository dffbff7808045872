title: "The token from an enchanted Clone is what the Clone is copying, with haste"
source: "Official ruling on Splinter Twin, 2010-06-15"
note: "Copiable values include other copy effects (707.2, 707.3)."
for:
  X:
    cards: ["Splinter Twin"]
  Y: {cards: ["Tarmogoyf", "Serra Angel", "Ornithopter", "Changeling Outcast"]}
board:
  - {card: Y, controller: opponent}
  - {card: Clone, copy_of: Y}
  - {card: X, attached_to: Clone}
plays:
  - {activate: Clone}
expect:
  counts: [{name: Y, controller: you, count: 2}]
only_understood: true
