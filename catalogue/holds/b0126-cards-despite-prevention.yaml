title: The controller of the target gets the cards even if the damage is prevented
source: Official ruling on Nin, the Pain Artist, 2011-09-22
note: Only the damage event is undone, and the next instruction does not depend on it (614.6).
for:
  X:
    cards: ["Nin, the Pain Artist"]
board: [X, {card: "Cho-Manno, Revolutionary", id: Cho, controller: opponent}]
plays: [{activate: X, targets: [Cho], choices: {x: 2}}]
expect: {objects: {Cho: {damage: 0}}, drawn: {opponent: 2}}
only_understood: true
