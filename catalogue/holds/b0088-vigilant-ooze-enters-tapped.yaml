title: "The attacking Ooze token enters tapped though it has vigilance"
source: "Official ruling on Inexorable Blob, 2016-04-08"
note: "Vigilance only keeps a creature from tapping when it is declared as an attacker (702.20b); the token is made tapped (508.4)."
for:
  X:
    cards: ["Inexorable Blob"]
board:
  - X
  - Serra's Blessing
  - {card: Ornithopter, zone: graveyard}
  - {card: Forest, zone: graveyard}
  - {card: Shock, zone: graveyard}
plays:
  - {attack: [X]}
expect:
  objects: {X: {tapped: false}, Ooze: {tapped: true, keywords: [vigilance]}}
only_understood: true
