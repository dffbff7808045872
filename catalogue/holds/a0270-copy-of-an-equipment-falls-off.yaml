title: "A copy of an Equipment falls off when it stops being one"
source: "Official ruling on Crystalline Resonance, 2020-04-17"
note: "What is attached and is no Aura, Equipment or Fortification becomes unattached (704.5p)."
for:
  X:
    cards: ["Crystalline Resonance", "Mirage Mirror"]
board:
  - Grizzly Bears
  - Bonesplitter
  - X
  - {resolve: X, targets: [Bonesplitter]}
  - {attach: X, to: Grizzly Bears}
  - {end_turn: true}
  - {end_turn: true}
expect:
  objects: {X: {name: X}}
  unattached: [X]
only_understood: true
