title: "A land that was already a creature keeps its bonuses, counters and switches when it is animated"
source: "Official ruling on Hydroform, 2013-01-24"
note: "Setting is layer 7b, and they apply in 7c and 7d (613.4b, 613.4c, 613.4d)."
for:
  X:
    cards: ["Hydroform", "Ignition Team"]
board:
  - Dryad Arbor
  - {resolve: Sure Strike, targets: [Dryad Arbor]}
  - {put_counters: {"+1/+1": 1}, targets: [Dryad Arbor]}
  - {resolve: Twisted Image, targets: [Dryad Arbor]}
  - Forest
  - {resolve: X, targets: [Dryad Arbor]}
  - {resolve: X, id: Second, targets: [Forest]}
expect:
  objects:
    Dryad Arbor: {base_power: {at_least: 3}, power: {as: {object: Forest}, plus: 1}, toughness: {as: {object: Forest}, plus: 4}}
only_understood: true
