title: A card exiled from the library gives the size that its own ability defines
source: Official ruling on Bioplasm, 2014-02-01
note: That ability works in every zone (604.3).
for:
  X:
    cards: ["Bioplasm"]
board: [X, {card: Tarmogoyf, zone: library}, {card: Forest, zone: graveyard}, {card: Shock, zone: graveyard}]
plays: [{attack: [X]}]
expect: {objects: {X: {power: 6, toughness: 7}}}
only_understood: true
