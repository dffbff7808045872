title: "A permanent that enters tapped does not trigger abilities for becoming tapped"
source: "Official ruling on Frozen Aether, 2007-02-01"
note: "It is never untapped on the battlefield, so it does not become tapped (603.2e)."
for:
  X:
    cards: ["Frozen Aether", "Kismet"]
board:
  - {card: X, controller: opponent}
plays:
  - {play: City of Brass}
  - {cast: Fallowsage}
expect:
  objects: {City of Brass: {tapped: true}, Fallowsage: {tapped: true}}
  triggered: {City of Brass: 0, Fallowsage: 0}
  life: {you: 20}
only_understood: true
