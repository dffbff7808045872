title: "The Equipment deals the damage, so protection from artifacts allows the target and prevents the damage"
source: "Official ruling on Blazing Torch, 2009-10-01"
note: "The creature's ability targets, but the artifact is the source of the damage (702.16e)."
for:
  X:
    cards: ["Blazing Torch", "Razor Boomerang"]
board:
  - Hill Giant
  - {card: X, attached_to: Hill Giant}
  - {card: Yavimaya Scion, controller: opponent}
plays:
  - {activate: Hill Giant, targets: [Yavimaya Scion]}
expect:
  objects:
    Yavimaya Scion: {damage: 0}
    Hill Giant: {tapped: true}
only_understood: true
