title: "Animating it again replaces an earlier setting of its size and keeps a bonus"
source: "Official ruling on Atarka Monument, 2015-02-25"
note: "Setting effects apply by timestamp in layer 7b, and bonuses after them (613.4b, 613.4c)."
for:
  X:
    cards: ["Atarka Monument", "Daxos's Torment", "Dromoka Monument", "Guardian Idol", "Kolaghan Monument", "Ojutai Monument", "Silumgar Monument"]
board:
  - X
  - {resolve: X, id: First}
  - {resolve: Diminish, targets: [X]}
  - {resolve: Giant Growth, targets: [X]}
  - {resolve: X, id: Again}
expect:
  objects: {X: {base_power: {as: {before: Diminish}}, power: {as: {before: Diminish}, plus: 3}, toughness: {as: {before: Diminish}, plus: 3}}}
only_understood: true
