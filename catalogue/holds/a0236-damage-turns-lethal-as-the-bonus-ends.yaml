title: Damage that a creature survived kills it once its own bonus is gone
source: Official ruling on Dragon's Rage Channeler, 2021-06-18
note: Damage stays marked until cleanup, and is compared with the toughness of the moment (120.6, 704.5g). Jump has a legal target only if the creature survived at first.
for:
  X:
    cards: ["Dragon's Rage Channeler", "Squirrel Mob"]
board: [X, Woodland Changeling, {card: "Tormod's Crypt", controller: opponent}, {card: Ornithopter, zone: graveyard}, {card: Forest, zone: graveyard}, {card: Opt, zone: graveyard}]
plays: [{cast: Shock, by: opponent, targets: [X]}, {cast: Jump, by: opponent, targets: [X]}, {activate: "Tormod's Crypt", targets: [you]}, {cast: Unsummon, by: opponent, targets: [Woodland Changeling]}]
expect: {objects: {X: {zone: graveyard}}}
only_understood: true
