title: The Knight gets one bonus, however many permanents meet its condition
source: Official ruling on Knight of Grace, 2018-04-27
note: It is a single effect in layer 7c (613.4c).
for:
  X:
    cards: ["Knight of Grace", "Knight of Malice"]
board: [X, {card: Mourning Thrull, count: 2}, {card: Mourning Thrull, controller: opponent}]
expect: {objects: {X: {power: 3, toughness: 2}}}
only_understood: true
