title: "The exiled card returns at once, and too late to copy the creature that held it"
source: "Official ruling on Banisher Priest, 2013-07-01"
note: "The return is a one-shot effect just after the creature leaves (610.3), so a Clone finds nothing to copy and dies (704.5f)."
for:
  X:
    cards: ["Banisher Priest", "Brutal Cathar // Moonrage Brute", "Constricting Sliver"]
board:
  - {card: Clone, controller: opponent, counters: {"+1/+1": 1}}
plays:
  - {cast: X, decisions: {X: {targets: [Clone], accept: true}}}
  - {cast: Murder, by: opponent, targets: [X]}
expect:
  objects: {X: {zone: graveyard}, Clone: {zone: graveyard}}
only_understood: true
