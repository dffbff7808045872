title: "A lone attacker gets +1/+1 for each instance of exalted that you have"
source: "Official ruling on First Sliver's Chosen, 2019-06-14"
note: "Each instance triggers (702.83a, 702.83b): here there are three on creatures and one on a land."
for:
  X:
    cards: ["First Sliver's Chosen", "Sublime Archangel"]
board:
  - X
  - Metallic Sliver
  - Woodland Changeling
  - Cathedral of War
plays:
  - {attack: [Metallic Sliver]}
expect:
  objects:
    Metallic Sliver: {power: 5, toughness: 5}
only_understood: true
