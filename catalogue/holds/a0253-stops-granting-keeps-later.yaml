title: "A frozen creature stops granting abilities, and keeps one that it gains later"
source: "Official ruling on Deep Freeze, 2018-04-27"
note: "Layer 6 goes by dependency and timestamp (613.1f, 613.7a)."
for:
  X:
    cards: ["Deep Freeze"]
board:
  - Galerider Sliver
  - Metallic Sliver
  - {card: X, attached_to: Galerider Sliver}
  - {resolve: Sure Strike, targets: [Galerider Sliver]}
expect:
  objects:
    Galerider Sliver: {keywords: [defender, first strike]}
    Metallic Sliver: {keywords: []}
only_understood: true
