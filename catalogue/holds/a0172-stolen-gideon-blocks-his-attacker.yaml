title: "A stolen, animated Gideon can be attacked and can block the creature that attacks him"
source: "Official ruling on Gideon Jura, 2010-06-15"
note: "He is both a planeswalker that can be attacked (508.1b) and a creature that can block (509.1a); he damages only what he blocks (510.1d)."
for:
  X:
    cards: ["Gideon Jura", "Gideon, Champion of Justice", "Gideon, Battle-Forged"]
board:
  - X
  - {card: Grizzly Bears, id: A}
  - {card: Grizzly Bears, id: B}
plays:
  - {activate: X, option: "0"}
  - {do: Gain control of target permanent., by: opponent, targets: [X]}
  - {attack: {A: X, B: X}}
  - {block: {X: A}}
  - {combat_damage: true}
expect:
  objects: {A: {zone: graveyard}, B: {zone: battlefield, damage: 0}, X: {zone: battlefield, controller: opponent}}
only_understood: true
