title: A Germ is seen to enter as a 0/0, and is equipped in time to survive
source: Official ruling on Batterskull, 2020-08-07
note: The token is created first, and attached to within the same resolution (702.92a).
for:
  X:
    cards: ["Batterskull", "Bonehoard", "Flayer Husk", "Nettlecyst", "Scytheclaw", "Sickleslicer", "Skinwing"]
board: [Mentor of the Meek, "Garruk's Packleader", Sigil Captain, {card: Grizzly Bears, zone: graveyard}]
plays: [{cast: X}]
expect: {objects: {Phyrexian Germ: {zone: battlefield}, X: {attached_to: Phyrexian Germ}}, triggered: {Mentor of the Meek: 1, "Garruk's Packleader": 0, Sigil Captain: 0}}
only_understood: true
