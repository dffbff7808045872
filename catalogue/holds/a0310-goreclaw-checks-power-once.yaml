title: "Goreclaw checks power once: a creature that shrinks keeps the bonus, and one that grows or arrives has none"
source: "Official ruling on Goreclaw, Terror of Qal Sisma, 2018-07-13"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Goreclaw, Terror of Qal Sisma"]
board:
  - X
  - Serra Angel
  - Grizzly Bears
plays:
  - {attack: [X]}
  - {cast: Diminish, targets: [Serra Angel]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Craw Wurm}
expect:
  objects: {Serra Angel: {power: 2, keywords: {has: [trample]}}, Grizzly Bears: {power: 5, keywords: []}, Craw Wurm: {keywords: {lacks: [trample]}}}
only_understood: true
