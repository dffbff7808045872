title: "Such a land enters untapped as your third land and tapped as your fourth"
source: "Official ruling on Blackcleave Cliffs, 2016-09-20"
note: "The replacement effect counts your other lands as it enters (614.1d, 614.12)."
for:
  X:
    cards: ["Blackcleave Cliffs", "Blooming Marsh", "Botanical Sanctum", "Concealed Courtyard", "Copperline Gorge", "Darkslick Shores", "Inspiring Vantage", "Razorverge Thicket", "Seachrome Coast", "Spirebluff Canal"]
board:
  - {card: Forest, count: 2}
  - {card: Island, count: 3, controller: opponent}
  - {card: X, id: A, zone: hand}
  - {card: X, id: B, zone: hand}
  - Exploration
plays:
  - {play: A}
  - {play: B}
expect:
  objects: {A: {zone: battlefield, tapped: false}, B: {zone: battlefield, tapped: true}}
only_understood: true
