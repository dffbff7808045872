title: "A color-changing effect overwrites the color from a color indicator"
source: "Official ruling on Ancestral Vision, 2013-06-07"
note: "The indicator gives a starting color (204.2), which an effect in layer 5 replaces (105.3, 613.1e)."
for:
  X:
    cards: ["Ancestral Vision", "Crimson Kobolds", "Crookshank Kobolds", "Evermind", "Hypergenesis", "Intervention Pact", "Kobolds of Kher Keep", "Living End", "Pact of Negation", "Pact of the Titan", "Restore Balance", "Slaughter Pact", "Summoner's Pact", "Wheel of Fate"]
board:
  - {card: X, zone: stack}
  - {resolve: Moonlace, targets: [X]}
expect:
  objects: {X: {colors: []}}
only_understood: true
