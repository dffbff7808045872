title: A creature that loses its abilities to a trigger has 0 for each star in its size
source: Official ruling on Merfolk Trickster, 2018-04-27
note: The defining ability is gone in layer 6, before layer 7a (613.1f, 613.4a, 208.2a).
for:
  X:
    cards: ["Merfolk Trickster"]
board: [{card: Tarmogoyf, controller: opponent}, {card: Nightmare, controller: opponent}, {card: Swamp, controller: opponent}, {card: Forest, zone: graveyard}, {card: Shock, zone: graveyard}, {resolve: X, id: First, targets: [Tarmogoyf]}, {resolve: X, id: Second, targets: [Nightmare]}]
expect: {objects: {Tarmogoyf: {power: 0, toughness: 1}, Nightmare: {power: 0, toughness: 0}}}
only_understood: true
