title: A domain bonus keeps its size when a land leaves
source: Official ruling on Tromp the Domains, 2021-03-19
note: The number is read once (608.2h).
for:
  X:
    cards: ["Tromp the Domains"]
board: [Grizzly Bears, Forest, Tundra]
plays: [{cast: X}, {cast: Stone Rain, targets: [Tundra]}]
expect: {objects: {Tundra: {zone: graveyard}, Grizzly Bears: {power: 5}}}
only_understood: true
