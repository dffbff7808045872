title: "Returned from the graveyard, it counts itself for its counters"
source: "Official ruling on Embodiment of Agonies, 2019-07-12"
note: "The replacement effect is worked out before the card moves (614.1c, 614.12)."
for:
  X:
    cards: ["Embodiment of Agonies", "Golgari Grave-Troll", "Golgari Raiders", "Rhizome Lurcher"]
board:
  - {card: X, zone: graveyard}
  - {card: Grizzly Bears, zone: graveyard}
plays:
  - {cast: Zombify, targets: [X]}
expect:
  objects: {X: {zone: battlefield, counters: {"+1/+1": 2}}}
only_understood: true
