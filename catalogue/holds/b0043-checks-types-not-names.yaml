title: "A nonbasic land with the right land type lets a check land enter untapped"
source: "Official ruling on Dragonskull Summit, 2009-10-01"
note: "The replacement effect looks for a subtype, not a name or a supertype (614.12, 305.7)."
for:
  X:
    cards: ["Dragonskull Summit", "Drowned Catacomb", "Glacial Fortress", "Rootbound Crag", "Sunpetal Grove"]
board:
  - {card: X, id: First, zone: hand}
  - {card: X, id: Second, zone: hand}
  - {card: Tundra, zone: hand}
  - {card: Badlands, zone: hand}
plays:
  - {play: First}
  - {play: Tundra}
  - {play: Badlands}
  - {play: Second}
expect:
  objects:
    First: {tapped: true}
    Second: {zone: battlefield, tapped: false}
only_understood: true
