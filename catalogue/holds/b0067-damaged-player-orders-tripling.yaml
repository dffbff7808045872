title: Tripling and prevention of damage may apply in either order
source: Official ruling on Fiery Emancipation, 2020-06-23
note: The affected player picks which effect applies first (616.1). One Bolt deals 8 and the other 6.
for:
  X:
    cards: ["Fiery Emancipation"]
board: [X, {card: "Urza's Armor", id: Armor, controller: opponent}]
plays: [{cast: Lightning Bolt, id: First, targets: [opponent], order: [X, Armor]}, {cast: Lightning Bolt, id: Second, targets: [opponent], order: [Armor, X]}]
expect: {life: {opponent: 6}}
only_understood: true
