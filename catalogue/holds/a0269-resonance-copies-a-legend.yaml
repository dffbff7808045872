title: "An enchantment that becomes a copy of your legend falls under the legend rule"
source: "Official ruling on Crystalline Resonance, 2020-04-17"
note: "It has the name and the supertype (707.2), so one of the two must go (704.5j)."
for:
  X:
    cards: ["Crystalline Resonance"]
  Y:
    cards: ["Isamaru, Hound of Konda", "Gaea's Cradle", "Mox Amber"]
board:
  - X
  - Y
  - {resolve: X, targets: [Y]}
keep: [Y]
expect:
  objects:
    X: {name: Y}
  settled: {dies: [X]}
only_understood: true
