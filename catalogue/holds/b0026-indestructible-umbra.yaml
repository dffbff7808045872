title: "An indestructible Aura with umbra armor saves its creature every time"
source: "Official ruling on Crab Umbra, 2013-07-01"
note: "Umbra armor destroys the Aura instead (702.89a), which does nothing to an indestructible one (702.12b)."
for:
  X:
    cards: ["Crab Umbra", "Drake Umbra", "Eland Umbra", "Hyena Umbra", "Mammoth Umbra", "Spider Umbra", "Umbra Mystic"]
    subtypes: [Aura]
board:
  - Grizzly Bears
  - {card: X, attached_to: Grizzly Bears}
  - {effect: Target permanent gains indestructible until end of turn., id: E, targets: [X]}
plays:
  - {cast: Murder, by: opponent, targets: [Grizzly Bears]}
  - {cast: Murder, by: opponent, targets: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {zone: battlefield}, X: {zone: battlefield}}
only_understood: true
