title: First strike is granted on the third resolution in a turn, and not on the fourth
source: Official ruling on Inner-Flame Igniter, 2007-10-01
note: The condition is read as each one resolves (608.2h).
for:
  X:
    cards: ["Inner-Flame Igniter"]
board: [X]
plays: [{activate: X}, {activate: X}, {activate: X}, {cast: Grizzly Bears}, {activate: X}]
expect: {objects: {X: {keywords: [first strike]}, Grizzly Bears: {power: 3, keywords: []}}}
only_understood: true
