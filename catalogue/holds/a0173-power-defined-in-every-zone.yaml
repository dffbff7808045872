title: The power that counts instants and sorceries is defined in every zone
source: Official ruling on Crackling Drake, 2018-10-05
note: A characteristic-defining ability works in every zone (604.3).
for:
  X:
    cards: [Crackling Drake, Enigma Drake, Kinetic Augur]
board:
- {card: X, id: In hand, zone: hand}
- {card: X, id: In library, zone: library}
- {card: X, id: In graveyard, zone: graveyard}
- {card: X, id: In exile, zone: exile}
- {card: X, id: In stack, zone: stack}
- {card: X, id: In battlefield, zone: battlefield}
- {card: Shock, zone: graveyard}
- {card: Divination, zone: graveyard}
expect:
  objects:
    In hand: {power: 2}
    In library: {power: 2}
    In graveyard: {power: 2}
    In exile: {power: 2}
    In stack: {power: 2}
    In battlefield: {power: 2}
only_understood: true
