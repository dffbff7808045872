title: "A creature with both of the named types gets the bonus once"
source: "Official ruling on Nightpack Ambusher, 2019-07-12"
note: "It is one effect, applied once to each creature that it describes (613.4c)."
for:
  X:
    cards: ["Nightpack Ambusher"]
  Y:
    types: [Creature]
    keywords: [changeling]
board:
  - Y
  - X
expect:
  objects:
    Y: {power: {as: {without: X}, plus: 1}, toughness: {as: {without: X}, plus: 1}}
only_understood: true
