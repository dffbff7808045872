title: Damage that a creature survived kills it once the creatures that it counts leave
source: Official ruling on Benalish Commander, 2021-03-19
note: Damage stays marked until cleanup, and is compared with the toughness of the moment (120.6, 704.5g). Jump has a legal target only if the creature survived at first.
for:
  X:
    cards: ["Benalish Commander", "Crusader of Odric", "Skycat Sovereign", "Wintermoor Commander"]
board: [X, Avian Changeling]
plays: [{cast: Hornet Sting, targets: [X]}, {cast: Jump, targets: [X]}, {cast: Unsummon, targets: [Avian Changeling]}]
expect: {objects: {X: {zone: graveyard}}}
only_understood: true
