title: "A creature that gains infect twice gives no more poison than it deals damage"
source: "Official ruling on Pestilent Souleater, 2011-06-01"
note: "A second instance of infect adds nothing (702.90f)."
for:
  X:
    cards: ["Pestilent Souleater"]
board:
  - X
plays:
  - {activate: X}
  - {activate: X}
  - {attack: [X]}
  - {combat_damage: true}
expect:
  player_counters: {opponent: {poison: 3}}
  life: {opponent: 20}
only_understood: true
