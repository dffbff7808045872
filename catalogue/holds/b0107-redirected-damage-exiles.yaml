title: "A creature that the damage is redirected to is exiled if it dies, though it was not the target"
source: "Official ruling on Annihilating Fire, 2012-10-01"
note: "The replacement follows the damage that was dealt (614.9, 700.4)."
for:
  X:
    cards: ["Annihilating Fire", "Pillar of Flame"]
board:
  - {card: Grizzly Bears, controller: opponent}
  - {card: Pariah, controller: opponent, attached_to: Grizzly Bears}
plays:
  - {cast: X, targets: [opponent]}
expect:
  objects:
    Grizzly Bears: {zone: exile}
  life: {opponent: 20}
only_understood: true
