title: "A creature that loses the ability that defines its colors keeps those colors"
source: "Official ruling on Lignify, 2007-10-01"
note: "Color is settled in layer 5, before abilities are lost in layer 6 (613.1e, 613.1f)."
for:
  X:
    cards: ["Lignify", "Ray of Frost"]
  Y:
    cards: ["Transguild Courier", "Sphinx of the Guildpact", "Fallaji Wayfarer"]
board:
  - Y
  - {card: X, attached_to: Y}
expect:
  objects:
    Y: {colors: [W, U, B, R, G], abilities: []}
only_understood: true
