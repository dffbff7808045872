title: "A permanent that enters as a copy of a kicked one is not kicked"
source: "Official ruling on Cragplate Baloth, 2020-09-25"
note: "Kicker is a choice made for a spell, and is copied only on the stack (702.33d, 707.2). Hagra Constrictor shows which of the two has counters."
for:
  X:
    cards: ["Cragplate Baloth", "Ghastly Gloomhunter", "Gnarlid Colony", "Moss-Pit Skeleton", "Shatterskull Charger", "Skyclave Sentinel", "Skyclave Shade"]
board:
  - {card: Hagra Constrictor, counters: {"+1/+1": 2}}
plays:
  - {cast: X, paying: [kicker]}
  - {cast: Clone, copy_of: X}
expect:
  objects:
    X: {keywords: {has: [menace]}}
    Clone: {name: X, counters: {}}
only_understood: true
