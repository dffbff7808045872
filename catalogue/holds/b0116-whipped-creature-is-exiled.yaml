title: "A creature from the Whip is exiled in place of going to hand"
source: "Official ruling on Whip of Erebos, 2013-09-15"
note: "The effect replaces any other way of leaving the battlefield (614.1a)."
for:
  X:
    cards: ["Whip of Erebos"]
board:
  - X
  - {card: Grizzly Bears, zone: graveyard}
plays:
  - {activate: X, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {zone: exile}}
only_understood: true
