title: "A permanent that becomes a copy of an Aura goes to the graveyard"
source: "Official ruling on Crystalline Resonance, 2020-04-17"
note: "An Aura that is attached to nothing is put into the graveyard (704.5m)."
for:
  X:
    cards: ["Crystalline Resonance", "Mirage Mirror"]
board:
  - Grizzly Bears
  - {card: Pacifism, attached_to: Grizzly Bears}
  - X
  - {resolve: X, targets: [Pacifism]}
expect:
  objects: {X: {subtypes: [Aura]}}
  dies: [X]
only_understood: true
