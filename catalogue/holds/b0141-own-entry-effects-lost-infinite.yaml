title: A creature that enters as the copy is untapped and has no counters, whatever its card says
source: Official ruling on Infinite Reflection, 2012-05-01
note: The copy effect applies first (616.1c), and the printed abilities are then gone (614.12).
for:
  X:
    cards: [Infinite Reflection]
  Y:
    cards: [Diregraf Ghoul, Spike Feeder, Arcbound Worker, Blastoderm]
board:
- Hill Giant
- {card: X, attached_to: Hill Giant}
plays:
- {cast: Y}
expect:
  objects:
    Y:
      name: Hill Giant
      tapped: false
      counters: {}
only_understood: true
