title: "A creature with infect twice gives no more poison than it deals damage"
source: "Official ruling on Glistening Oil, 2011-06-01"
note: "A second instance of infect adds nothing (702.90f)."
for:
  X:
    cards: ["Glistening Oil"]
board:
  - Blackcleave Goblin
  - {card: X, attached_to: Blackcleave Goblin}
plays:
  - {attack: [Blackcleave Goblin]}
  - {combat_damage: true}
expect:
  player_counters: {opponent: {poison: 2}}
  life: {opponent: 20}
  objects: {Blackcleave Goblin: {instances: {infect: 2}}}
only_understood: true
