title: A creature that loses its abilities to an Aura has 0 for each star in its size
source: Official ruling on Mystic Subdual, 2020-04-17
note: The defining ability is gone in layer 6, before layer 7a (613.1f, 613.4a, 208.2a).
for:
  X:
    cards: ["Mystic Subdual"]
board: [{card: Tarmogoyf, controller: opponent}, {card: Nightmare, controller: opponent}, {card: Swamp, controller: opponent}, {card: Forest, zone: graveyard}, {card: Shock, zone: graveyard}, {card: X, id: First, attached_to: Tarmogoyf}, {card: X, id: Second, attached_to: Nightmare}]
expect: {objects: {Tarmogoyf: {power: -2, toughness: 1}, Nightmare: {power: -2, toughness: 0}}}
only_understood: true
