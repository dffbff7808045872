title: A card exiled from a graveyard deals the power that its own ability defines
source: Official ruling on Selfless Exorcist, 2013-04-15
note: That ability works in every zone (604.3).
for:
  X:
    cards: ["Selfless Exorcist"]
board: [X, {card: Nightmare, zone: graveyard}, {card: Swamp, count: 2}]
plays: [{activate: X, targets: [Nightmare]}]
expect: {objects: {X: {damage: 2}}}
only_understood: true
