title: Preventing damage does not stop the drain of Subversion
source: Official ruling on Subversion, 2004-10-04
note: Losing life is not being dealt damage (119.3).
for:
  X:
    cards: ["Subversion"]
board: [X, {card: "Urza's Armor", controller: opponent}]
plays: [{begin: upkeep}]
expect: {life: {you: 21, opponent: 19}}
only_understood: true
