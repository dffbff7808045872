title: "A spell with rebound twice is cast again only once"
source: "Official ruling on Cast Through Time, 2010-06-15"
note: "A second instance of rebound adds nothing (702.88c)."
for:
  X:
    cards: ["Cast Through Time"]
board:
  - {card: X, count: 2}
plays:
  - {cast: Lava Spike, targets: [opponent]}
  - {end_turn: true}
  - {end_turn: true}
  - {begin: upkeep, decisions: {Lava Spike: {accept: true, targets: [opponent]}}}
expect:
  life: {opponent: 14}
  objects: {Lava Spike: {zone: graveyard}}
only_understood: true
