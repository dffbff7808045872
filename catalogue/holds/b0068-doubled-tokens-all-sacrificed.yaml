title: "When the token copy is doubled, both are sacrificed at the end step"
source: "Official ruling on Fable of the Mirror-Breaker // Reflection of Kiki-Jiki, 2022-02-18"
note: "The delayed trigger refers to all the tokens that the replaced event made (614.16, 603.7a). Each death gains 1 life."
for:
  X:
    cards: ["Kiki-Jiki, Mirror Breaker", "Reflection of Kiki-Jiki"]
board:
  - X
  - Doubling Season
  - Grizzly Bears
  - Zulaport Cutthroat
plays:
  - {activate: X, targets: [Grizzly Bears]}
  - {begin: end}
expect:
  life: {you: 22}
  counts: [{name: Grizzly Bears, count: 1}]
only_understood: true
