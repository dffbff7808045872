title: A creature that enters as the copy is untapped and has no counters, whatever its card says
source: Official ruling on Essence of the Wild, 2011-09-22
note: The copy effect applies first (616.1c), and the printed abilities are then gone (614.12).
for:
  X:
    cards: [Essence of the Wild]
  Y:
    cards: [Diregraf Ghoul, Spike Feeder, Arcbound Worker, Blastoderm]
board: [X]
plays:
- {cast: Y}
expect:
  objects:
    Y:
      name: X
      tapped: false
      counters: {}
only_understood: true
