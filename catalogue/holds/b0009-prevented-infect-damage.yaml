title: "Prevented damage from a source with infect gives no counters to a player or a creature"
source: "Official ruling on Blackcleave Goblin, 2011-01-01"
note: "Prevented damage never happens (615.6), so it has no results (702.90b)."
for:
  X:
    cards: ["Blackcleave Goblin", "Blight Mamba", "Contagious Nim", "Corpse Cur", "Cystbearer", "Hand of the Praetors", "Ichor Rats", "Ichorclaw Myr", "Necropede", "Plague Stinger", "Putrefax", "Tangle Angler", "Tel-Jilad Fallen"]
board:
  - X
  - {card: Colossal Dreadmaw, controller: opponent}
plays:
  - {do: "This creature deals 1 damage to target creature.", source: X, targets: [Colossal Dreadmaw]}
  - {cast: Safe Passage, by: opponent}
  - {do: "This creature deals 2 damage to target creature.", source: X, targets: [Colossal Dreadmaw]}
  - {do: "This creature deals 2 damage to target player.", source: X, targets: [opponent]}
expect:
  objects:
    Colossal Dreadmaw: {counters: {"-1/-1": 1}, damage: 0}
  player_counters: {opponent: {poison: 0}}
  life: {opponent: 20}
only_understood: true
