title: "A graveyard trigger does not trigger if the card is exiled instead"
source: "Official ruling on Angel of Fury, 2008-10-01"
note: "The replaced event never happens, so nothing matches the trigger (603.2, 700.4)."
for:
  X:
    cards: ["Angel of Fury", "Dread", "Guile", "Hostility", "Purity", "Vigor", "Zodiac Dragon"]
board:
  - X
  - Rest in Peace
plays:
  - {cast: Murder, by: opponent, targets: [X]}
expect:
  objects:
    X: {zone: exile}
  triggered: {X: 0}
only_understood: true
