title: "A creature enters with one more +1/+1 counter"
source: "Official ruling on Conclave Mentor, 2020-06-23"
note: "Counters that a permanent enters with are put on it (122.6), so the replacement effect applies to them (614.16)."
for:
  X:
    cards: ["Conclave Mentor"]
  Y: {cards: ["Triskelion", "Phantom Centaur", "Spike Weaver"]}
board:
  - X
plays:
  - {cast: Y}
expect:
  objects: {Y: {counters: {"+1/+1": 4}}}
only_understood: true
