title: "If the Aura with umbra armor regenerates, nothing is destroyed"
source: "Official ruling on Crab Umbra, 2013-07-01"
note: "Umbra armor destroys the Aura instead (702.89a), and the shield replaces that destruction (701.19a)."
for:
  X:
    cards: ["Crab Umbra", "Drake Umbra", "Eland Umbra", "Hyena Umbra", "Mammoth Umbra", "Spider Umbra", "Umbra Mystic"]
    subtypes: [Aura]
board:
  - Grizzly Bears
  - {card: X, attached_to: Grizzly Bears}
plays:
  - {cast: Reknit, targets: [X]}
  - {cast: Murder, by: opponent, targets: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {zone: battlefield}, X: {zone: battlefield, attached_to: Grizzly Bears, tapped: true}}
only_understood: true
