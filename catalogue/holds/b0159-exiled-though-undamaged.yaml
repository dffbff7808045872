title: "The target is exiled if it dies that turn, even if it was dealt no damage"
source: "Official ruling on Blitz of the Thunder-Raptor, 2020-04-17"
note: "The replacement is tied to the target and not to the damage (615.6, 700.4)."
for:
  X:
    cards: ["Blitz of the Thunder-Raptor", "Scorching Dragonfire"]
board:
  - {card: Hill Giant, controller: opponent}
plays:
  - {cast: Safe Passage, by: opponent}
  - {cast: X, targets: [Hill Giant]}
  - {cast: Murder, targets: [Hill Giant]}
expect:
  objects:
    Hill Giant: {zone: exile}
only_understood: true
