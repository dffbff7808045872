title: "Sacrificing the Aura can let marked damage kill the creature before it gets its shield"
source: "Official ruling on Carapace, 2004-10-04"
note: "The Aura is gone once the cost is paid (602.2b), and state-based actions come before the ability resolves (704.3, 704.5g)."
for:
  X:
    cards: ["Carapace", "Thrull Retainer"]
board:
  - Grizzly Bears
  - {card: X, attached_to: Grizzly Bears}
plays:
  - {cast: Shock, by: opponent, targets: [Grizzly Bears]}
  - {activate: X}
expect:
  objects: {Grizzly Bears: {zone: graveyard}, X: {zone: graveyard}}
only_understood: true
