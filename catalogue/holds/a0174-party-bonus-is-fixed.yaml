title: A party bonus keeps its size when the party shrinks
source: Official ruling on Grotag Bug-Catcher, 2020-09-25
note: The number is read once (608.2h).
for:
  X:
    cards: ["Kabira Outrider"]
board: [Grizzly Bears, Prodigal Sorcerer]
plays: [{cast: X, decisions: {X: {targets: [Grizzly Bears]}}}, {cast: Murder, targets: [Prodigal Sorcerer]}]
expect: {objects: {Prodigal Sorcerer: {zone: graveyard}, Grizzly Bears: {power: 4}}}
only_understood: true
