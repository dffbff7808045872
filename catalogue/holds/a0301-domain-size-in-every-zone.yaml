title: "A toughness that is defined by domain is so in every zone"
source: "Official ruling on Aven Trailblazer, 2009-02-01"
note: "Defining abilities function everywhere (604.3, 208.2a)."
for:
  X:
    cards: ["Aven Trailblazer", "Matca Rioters"]
board:
  - Tundra
  - Forest
  - {card: X, id: In hand, zone: hand}
  - {card: X, id: In graveyard, zone: graveyard}
  - {card: X, id: In library, zone: library}
  - {card: X, id: In exile, zone: exile}
  - {card: X, id: In stack, zone: stack}
expect:
  objects:
    In hand: {toughness: 3}
    In graveyard: {toughness: 3}
    In library: {toughness: 3}
    In exile: {toughness: 3}
    In stack: {toughness: 3}
only_understood: true
