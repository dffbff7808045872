title: "A creature's mana value comes from its printed cost, with X as 0 and kicker left out"
source: "Official ruling on Smother, 2010-03-01"
note: "See 202.3a for no cost and 202.3e for X. Smother can target only what has mana value 3 or less."
for:
  X:
    cards: ["Smother"]
board:
  - Dryad Arbor
plays:
  - {cast: Endless One, choices: {x: 5}}
  - {cast: Kavu Titan, paying: [kicker]}
  - {cast: X, targets: [Endless One]}
  - {cast: Smother, id: Second, targets: [Kavu Titan]}
  - {cast: Smother, id: Third, targets: [Dryad Arbor]}
expect:
  objects:
    Endless One: {zone: graveyard}
    Kavu Titan: {zone: graveyard}
    Dryad Arbor: {zone: graveyard}
only_understood: true
