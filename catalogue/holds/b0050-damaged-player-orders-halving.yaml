title: Halving and doubling of damage may apply in either order
source: Official ruling on Gisela, Blade of Goldnight, 2018-03-16
note: The affected player picks which effect applies first (616.1). One Bolt deals 2 and the other 3.
for:
  X:
    cards: ["Gisela, Blade of Goldnight"]
board: [X, {card: Furnace of Rath, controller: opponent}]
plays: [{cast: Lightning Bolt, id: First, by: opponent, targets: [you], order: [X, Furnace of Rath]}, {cast: Lightning Bolt, id: Second, by: opponent, targets: [you], order: [Furnace of Rath, X]}]
expect: {life: {you: 15}}
only_understood: true
