title: "Life gained this turn is counted without taking off what was lost"
source: "Official ruling on Fortifying Draught, 2021-04-16"
note: "The amount is found once, on resolution (608.2h), from gains alone."
for:
  X:
    cards: ["Fortifying Draught"]
board:
  - Grizzly Bears
plays:
  - {cast: Lightning Bolt, targets: [you]}
  - {do: "You gain 3 life."}
  - {cast: X, targets: [Grizzly Bears]}
expect:
  objects:
    Grizzly Bears: {power: 7, toughness: 7}
  life: {you: 22}
only_understood: true
