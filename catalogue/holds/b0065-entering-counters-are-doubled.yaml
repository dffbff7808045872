title: "A creature enters with twice its +1/+1 counters"
source: "Official ruling on Branching Evolution, 2020-06-23"
note: "Counters that a permanent enters with are put on it (122.6), so the replacement effect applies to them (614.16)."
for:
  X:
    cards: ["Branching Evolution", "Corpsejack Menace"]
  Y: {cards: ["Triskelion", "Phantom Centaur", "Spike Weaver"]}
board:
  - X
plays:
  - {cast: Y}
expect:
  objects: {Y: {counters: {"+1/+1": 6}}}
only_understood: true
