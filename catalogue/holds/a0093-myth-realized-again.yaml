title: "Animating Myth Realized again replaces an earlier setting of its size and keeps a bonus"
source: "Official ruling on Myth Realized, 2015-02-25"
note: "The granted ability defines no characteristic of its own card (604.3a), so it applies in layer 7b with the timestamp of the grant (613.4b, 613.7a)."
for:
  X:
    cards: ["Myth Realized"]
board:
  - {card: X, counters: {lore: 4}}
  - {resolve: X, id: First}
  - {resolve: Diminish, targets: [X]}
  - {resolve: Giant Growth, targets: [X]}
  - {resolve: X, id: Again}
expect:
  objects: {X: {power: 7, toughness: 7}}
only_understood: true
