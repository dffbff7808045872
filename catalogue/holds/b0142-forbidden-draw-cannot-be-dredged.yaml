title: A draw that is forbidden cannot be replaced by dredge
source: Official ruling on Leovold, Emissary of Trest, 2018-12-07
note: What cannot happen cannot be replaced (614.17c, 121.2b).
for:
  X:
    cards: ["Leovold, Emissary of Trest", "Narset, Parter of Veils"]
board: [X, {card: Stinkweed Imp, controller: opponent}, {card: Forest, zone: library, owner: opponent, count: 8}]
plays: [{cast: Reach Through Mists, id: First, by: opponent}, {cast: Shock, by: opponent, targets: [Stinkweed Imp]}, {cast: Reach Through Mists, id: Second, by: opponent}]
expect: {drawn: {opponent: 1}, objects: {Stinkweed Imp: {zone: graveyard}}}
only_understood: true
