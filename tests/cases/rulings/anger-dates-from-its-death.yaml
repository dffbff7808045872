title: Anger's timestamp is its arrival in the graveyard, and not that of the Mountain
source: Anger, ruling of 2004-10-04
board:
  - Anger
  - {card: Grizzly Bears, count: 2}
  - {resolve: Humble, id: before, targets: [Grizzly Bears]}
  - leaves: Anger
  - {resolve: Humble, id: after, targets: ["Grizzly Bears#2"]}
  - Mountain
expect:
  objects:
    Grizzly Bears: {keywords: [haste]}
    "Grizzly Bears#2": {keywords: []}
