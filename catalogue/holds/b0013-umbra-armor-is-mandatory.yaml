title: Umbra armor always takes the place of destruction, and removes the damage
source: Official ruling on Bear Umbra, 2018-07-13
note: The replacement offers no choice (702.89a).
for:
  X:
    cards: ["Bear Umbra", "Boar Umbra", "Crab Umbra", "Drake Umbra", "Eel Umbra", "Eland Umbra", "Estrid, the Masked", "Hyena Umbra", "Mammoth Umbra", "Octopus Umbra", "Snake Umbra", "Spider Umbra", "Treefolk Umbra", "Umbra Mystic"]
    subtypes: ["Aura"]
board: [{card: Hill Giant, damage: 1}, {card: X, attached_to: Hill Giant}]
plays: [{cast: Murder, by: opponent, targets: [Hill Giant]}]
expect: {objects: {Hill Giant: {zone: battlefield, damage: 0}, X: {zone: graveyard}}}
only_understood: true
