title: "An indestructible Gideon goes to the graveyard when unpreventable damage takes his last loyalty"
source: "Official ruling on Gideon Blackblade, 2019-05-03"
note: "The damage removes loyalty (120.3c, 615.12), and a planeswalker with none is put into the graveyard, not destroyed (704.5i)."
for:
  X:
    cards: ["Gideon Blackblade"]
board:
  - {card: X, counters: {loyalty: 2}}
  - Leyline of Punishment
plays:
  - {cast: Shock, by: opponent, targets: [X]}
expect:
  objects: {X: {zone: graveyard}}
only_understood: true
