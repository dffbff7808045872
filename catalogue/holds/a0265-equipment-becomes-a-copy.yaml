title: "Attached Equipment stays on if it becomes a copy of Equipment, and falls off otherwise"
source: "Official ruling on Saheeli, Sublime Artificer, 2019-05-03"
note: "Something that is not an Equipment, Aura or Fortification becomes unattached (704.5p)."
for:
  X:
    cards: ["Saheeli, Sublime Artificer", "True Polymorph"]
  Y:
    cards: ["Sol Ring", "Ornithopter", "Hill Giant", "Smuggler's Copter"]
board:
  - Grizzly Bears
  - {card: Bonesplitter, attached_to: Grizzly Bears}
  - {card: Short Sword, attached_to: Grizzly Bears}
  - Y
  - Leonin Scimitar
  - {resolve: X, targets: [Bonesplitter, Y]}
  - {resolve: X, id: Second, targets: [Short Sword, Leonin Scimitar]}
expect:
  objects:
    Short Sword: {name: Leonin Scimitar, attached_to: Grizzly Bears}
    Bonesplitter: {name: Y}
  unattached: [Bonesplitter]
only_understood: true
