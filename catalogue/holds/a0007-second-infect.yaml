title: "A creature with infect twice gives one poison counter for each damage"
source: "Official ruling on Corrupted Conscience, 2011-06-01"
note: "More instances of infect add nothing (702.90b, 702.90f)."
for:
  X:
    cards: ["Corrupted Conscience", "Phyresis"]
board:
  - Contagious Nim
  - {card: X, attached_to: Contagious Nim}
plays:
  - {attack: [Contagious Nim]}
  - {combat_damage: true}
expect:
  objects:
    Contagious Nim: {instances: {infect: 2}}
  player_counters: {opponent: {poison: 2}}
  life: {opponent: 20}
only_understood: true
