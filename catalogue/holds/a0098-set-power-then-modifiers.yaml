title: "An effect that sets power to 0 overrides a defining ability, and leaves bonuses, counters and switches"
source: "Official ruling on Island of Wak-Wak, 2009-10-01"
note: "The sublayers go 7a, 7b, 7c, 7d (613.4b, 613.4c, 613.4d); counters now share 7c with other modifiers, to the same result."
for:
  X:
    cards: ["Island of Wak-Wak", "Singing Tree"]
  Y:
    cards: ["Nightmare", "Serra Angel", "Avian Changeling"]
board:
  - Forest
  - Swamp
  - {card: Y, attacking: true}
  - {resolve: Giant Growth, targets: [Y]}
  - {put_counters: {"+1/+1": 1}, targets: [Y]}
  - {resolve: Twisted Image, targets: [Y]}
  - {resolve: X, targets: [Y]}
expect:
  objects:
    Y: {base_power: 0, toughness: 4, power: {as: {without: X}}}
only_understood: true
