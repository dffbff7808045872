title: A first draw that is replaced by dredge leaves the next draw allowed
source: Official ruling on Leovold, Emissary of Trest, 2018-12-07
note: A replaced draw never happened (614.6, 121.2b).
for:
  X:
    cards: ["Leovold, Emissary of Trest", "Narset, Parter of Veils"]
board: [X, {card: Stinkweed Imp, owner: opponent, zone: graveyard}, {card: Forest, zone: library, owner: opponent, count: 8}]
plays: [{cast: Divination, by: opponent, decisions: {Stinkweed Imp: {accept: true}}}]
active: opponent
expect: {drawn: {opponent: 1}, objects: {Stinkweed Imp: {zone: hand}}}
only_understood: true
