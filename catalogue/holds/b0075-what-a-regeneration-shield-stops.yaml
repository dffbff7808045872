title: A regeneration shield stops destruction, but not toughness 0, and does not outlast the turn
source: Official ruling on Cudgel Troll, 2010-08-15
note: It replaces the next destruction this turn (701.19a).
for:
  X:
    cards: ["Cudgel Troll"]
board: [X, {card: X, id: Shrunk}, {card: X, id: Late}]
plays: [{activate: X}, {activate: Shrunk}, {activate: Late}, {cast: Murder, targets: [X]}, {cast: Grasp of Darkness, targets: [Shrunk]}, {end_turn: true}, {cast: Doom Blade, targets: [Late]}]
expect: {objects: {X: {zone: battlefield, tapped: true}, Shrunk: {zone: graveyard}, Late: {zone: graveyard}}}
only_understood: true
