title: "It triggers itself if static bonuses make its power 4 as it enters"
source: "Official ruling on Kronch Wrangler, 2019-05-03"
note: "Continuous effects apply as soon as it is on the battlefield, and triggers look at it then (603.6a, 603.6b)."
for:
  X:
    cards: ["Kronch Wrangler", "Territorial Boar"]
board:
  - {card: Glorious Anthem, count: 2}
plays:
  - {cast: X}
expect:
  triggered: {X: 1}
  objects: {X: {power: 5}}
only_understood: true
