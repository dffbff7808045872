title: "A one-color God whose own cost would complete its devotion is no creature to replacement effects as it enters"
source: "Official ruling on Erebos, Bleak-Hearted, 2020-01-24"
note: "As it enters it is not yet a permanent, so its own symbols add nothing to devotion (614.12, 700.5); once there it is a creature."
for:
  X:
    cards: ["Erebos, Bleak-Hearted", "Heliod, Sun-Crowned", "Nylea, Keen-Eyed", "Purphoros, Bronze-Blooded", "Thassa, Deep-Dwelling"]
board:
  - Progenitus
  - {card: Fusion Elemental, count: 2}
  - {card: Authority of the Consuls, controller: opponent}
plays:
  - {cast: X}
  - {cast: Grizzly Bears}
expect:
  objects: {X: {types: {has: [Creature]}, tapped: false}, Grizzly Bears: {tapped: true}}
only_understood: true
