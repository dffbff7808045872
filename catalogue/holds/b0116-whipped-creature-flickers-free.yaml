title: "A creature from the Whip that is exiled and returned is free of the Whip"
source: "Official ruling on Whip of Erebos, 2013-09-15"
note: "Exile is where the effect would send it anyway, and what comes back is a new object (400.7)."
for:
  X:
    cards: ["Whip of Erebos"]
board:
  - X
  - {card: Grizzly Bears, zone: graveyard}
plays:
  - {activate: X, targets: [Grizzly Bears]}
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - {begin: end}
  - {cast: Unsummon, targets: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {zone: hand}}
only_understood: true
