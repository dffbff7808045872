title: "A creature that arrives after a one-time team bonus does not get it"
source: "Official ruling on Adeliz, the Cinder Wind, 2018-04-27"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Adeliz, the Cinder Wind", "End-Raze Forerunners", "History of Benalia", "Huatli, Dinosaur Knight", "Knight of Old Benalia", "Pendelhaven Elder", "Rally of Wings"]
board:
  - Levitation
  - {card: Universal Automaton, id: Early}
  - {resolve: X}
  - {card: Universal Automaton, id: Late}
expect:
  objects:
    Early: {power: {at_least: 2}}
    Late: {power: 1, toughness: 1}
only_understood: true
