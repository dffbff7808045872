title: A dual land counts for basic land types, but not as a basic land
source: Official ruling on Badlands, 2008-10-01
note: Only the supertype makes a land basic (305.6, 305.8).
for:
  X:
    cards: ["Badlands", "Bayou", "Plateau", "Savannah", "Scrubland", "Taiga", "Tropical Island", "Tundra", "Underground Sea", "Volcanic Island"]
board: [{card: X, tapped: true}, {card: Wastes, tapped: true}]
plays: [{cast: Tribal Flames, targets: [opponent]}, {cast: Early Harvest, targets: [you]}]
expect: {life: {opponent: 18}, objects: {X: {tapped: true, supertypes: []}, Wastes: {tapped: false}}}
only_understood: true
