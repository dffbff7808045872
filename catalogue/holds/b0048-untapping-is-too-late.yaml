title: "Untapping a land that entered tapped does not make its ability for entering untapped trigger"
source: "Official ruling on Castle Ardenvale, 2019-10-04"
note: "The trigger looks at the land as it enters (603.6a, 603.6d). The ruling is carried by the Castles but speaks of the common lands."
for:
  X:
    cards: ["Castle Ardenvale", "Castle Embereth", "Castle Garenbrig", "Castle Vantress"]
board:
  - X
  - Amulet of Vigor
  - {card: Opt, zone: graveyard}
plays:
  - {play: Mystic Sanctuary}
expect:
  triggered: {Mystic Sanctuary: 0, Amulet of Vigor: 1}
  objects: {Mystic Sanctuary: {tapped: false}, Opt: {zone: graveyard}}
only_understood: true
