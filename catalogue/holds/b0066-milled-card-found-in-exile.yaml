title: A milled card that was exiled instead can still be put into hand
source: Official ruling on Ravenous Gigamole, 2022-10-14
note: An effect finds a milled card in the public zone that it went to (701.17c).
for:
  X:
    cards: [Ravenous Gigamole, Tomakul Scrapsmith, Wasteful Harvest]
board:
- Rest in Peace
- {card: Ornithopter, zone: library}
- {card: Shock, zone: library, count: 4}
plays:
- cast: X
  decisions:
    X: {accept: true}
    you:
      picks: [Ornithopter]
expect:
  objects:
    Ornithopter: {zone: hand}
    Shock: {zone: exile}
only_understood: true
