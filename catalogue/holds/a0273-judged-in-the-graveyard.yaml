title: "Whether a card may leave the graveyard for the battlefield goes by what it is there, not what it would copy"
source: "Official ruling on Grafdigger's Cage, 2019-07-12"
note: "The copy effect would apply only as it enters (614.1c, 614.12)."
for:
  X:
    cards: ["Grafdigger's Cage", "Kunoros, Hound of Athreos"]
board:
  - X
  - Ornithopter
  - Sol Ring
  - {card: Sculpting Steel, zone: graveyard}
  - {card: Phyrexian Metamorph, zone: graveyard}
plays:
  - {cast: Refurbish, targets: [Sculpting Steel], decisions: {Sculpting Steel: {copy_of: Ornithopter}}}
  - {cast: Argivian Restoration, targets: [Phyrexian Metamorph], decisions: {Phyrexian Metamorph: {copy_of: Sol Ring}}}
expect:
  objects:
    Sculpting Steel: {zone: battlefield, name: Ornithopter}
    Phyrexian Metamorph: {zone: graveyard}
only_understood: true
