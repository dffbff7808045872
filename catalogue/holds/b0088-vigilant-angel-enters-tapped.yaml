title: "The attacking Angel token enters tapped though it has vigilance"
source: "Official ruling on Invocation of Saint Traft, 2016-04-08"
note: "Vigilance only keeps a creature from tapping when it is declared as an attacker (702.20b); the token is made tapped (508.4)."
for:
  X:
    cards: ["Invocation of Saint Traft"]
board:
  - Grizzly Bears
  - {card: X, attached_to: Grizzly Bears}
  - Serra's Blessing
plays:
  - {attack: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {tapped: false}, Angel: {tapped: true, keywords: {has: [vigilance]}}}
only_understood: true
