title: "A God whose own cost would complete its devotion is no creature to replacement effects as it enters"
source: "Official ruling on Athreos, God of Passage, 2020-01-24"
note: "As it enters it is not yet a permanent, so its own symbols add nothing to devotion (614.12, 700.5); once there it is a creature."
for:
  X:
    cards: ["Athreos, God of Passage", "Athreos, Shroud-Veiled", "Karametra, God of Harvests", "Klothys, God of Destiny", "Xenagos, God of Revels"]
board:
  - {card: Progenitus, count: 1}
  - {card: Fusion Elemental}
  - {card: Authority of the Consuls, controller: opponent}
plays:
  - {cast: X}
  - {cast: Grizzly Bears}
expect:
  objects: {X: {types: {has: [Creature]}, tapped: false}, Grizzly Bears: {tapped: true}}
only_understood: true
