title: "Of two Auras with umbra armor only the chosen one is destroyed"
source: "Official ruling on Bear Umbra, 2018-07-13"
note: "The controller of the permanent picks one replacement (616.1); after it there is no destruction left for the other to replace (702.89a)."
for:
  X:
    cards: ["Bear Umbra", "Boar Umbra", "Crab Umbra", "Drake Umbra", "Eel Umbra", "Eland Umbra", "Estrid, the Masked", "Hyena Umbra", "Mammoth Umbra", "Octopus Umbra", "Snake Umbra", "Spider Umbra", "Treefolk Umbra", "Umbra Mystic"]
    subtypes: [Aura]
board:
  - Grizzly Bears
  - {card: X, attached_to: Grizzly Bears}
  - {card: Felidar Umbra, id: U, attached_to: Grizzly Bears}
plays:
  - {cast: Murder, by: opponent, targets: [Grizzly Bears], order: [X, U]}
expect:
  objects: {Grizzly Bears: {zone: battlefield}, X: {zone: graveyard}, U: {zone: battlefield}}
only_understood: true
