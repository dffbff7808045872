title: "A card that is exiled before its graveyard trigger resolves stays in exile"
source: "Official ruling on Angel of Fury, 2008-10-01"
note: "It is a new object that the ability cannot find (400.7, 603.6c)."
for:
  X:
    cards: ["Angel of Fury", "Dread", "Guile", "Hostility", "Purity", "Vigor", "Zodiac Dragon"]
board:
  - X
plays:
  - {cast: Murder, by: opponent, targets: [X], hold_triggers: true}
  - {cast: Cremate, by: opponent, targets: [X], hold_triggers: true}
  - {resolve_triggers: true}
expect:
  objects:
    X: {zone: exile}
  triggered: {X: 1}
only_understood: true
