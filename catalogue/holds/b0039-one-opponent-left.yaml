title: "A land that wants two opponents enters tapped once only one is left"
source: "Official ruling on Bountiful Promenade, 2018-06-08"
note: "It counts the opponents in the game as it enters (614.12, 800.4a)."
for:
  X:
    cards: ["Bountiful Promenade", "Luxury Suite", "Morphic Pool", "Sea of Clouds", "Spire Garden"]
players: [you, opponent, third]
board:
  - {card: X, id: First, zone: hand}
  - {card: X, id: Second, zone: hand}
plays:
  - {play: First}
  - {concede: third}
  - {play: Second}
expect:
  objects:
    First: {tapped: false}
    Second: {zone: battlefield, tapped: true}
only_understood: true
