title: "A creature that becomes a color loses its other colors"
source: "Official ruling on Aphotic Wisps, 2008-05-01"
note: "A new color replaces all the earlier ones unless the effect says otherwise (105.3)."
for:
  X:
    cards: ["Aphotic Wisps", "Cerulean Wisps", "Crimson Wisps", "Prismwake Merrow", "Viridescent Wisps"]
    types: [Instant]
  Y: {cards: ["Progenitus", "Transguild Courier", "Baleful Strix", "Vile Aggregate"]}
board:
  - Y
  - {card: Ornithopter, id: Ref}
  - {resolve: X, targets: [Y], id: E}
  - {resolve: X, targets: [Ref], id: F}
expect:
  objects: {Y: {colors: {as: {object: Ref}}}}
  order: {"5": [E, F]}
only_understood: true
