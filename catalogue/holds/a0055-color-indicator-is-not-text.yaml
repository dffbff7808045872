title: "A text change leaves the color from a color indicator alone"
source: "Official ruling on Ancestral Vision, 2013-06-07"
note: "A color indicator gives the color (204.2) and has no color word for a text change to replace (612.2)."
for:
  X:
    cards: ["Ancestral Vision", "Crimson Kobolds", "Crookshank Kobolds", "Evermind", "Hypergenesis", "Intervention Pact", "Kobolds of Kher Keep", "Living End", "Pact of Negation", "Pact of the Titan", "Restore Balance", "Slaughter Pact", "Summoner's Pact", "Wheel of Fate"]
board:
  - {card: X, zone: stack}
  - {resolve: Crystal Spray, targets: [X], choices: {from: white, to: blue}}
  - {resolve: Crystal Spray, targets: [X], choices: {from: blue, to: black}}
  - {resolve: Crystal Spray, targets: [X], choices: {from: black, to: red}}
  - {resolve: Crystal Spray, targets: [X], choices: {from: red, to: green}}
  - {resolve: Crystal Spray, targets: [X], choices: {from: green, to: white}}
expect:
  objects: {X: {colors: {as: printed}}}
only_understood: true
