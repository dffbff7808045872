title: "Renown triggers on combat damage that is redirected to the creature's own controller"
source: "Official ruling on Acolyte of the Inferno, 2015-06-22"
note: "Renown asks only for combat damage to a player (702.112a), and redirection changes only the recipient (614.9)."
for:
  X:
    cards: ["Acolyte of the Inferno", "Akroan Sergeant", "Consul's Lieutenant", "Firefiend Elemental", "Goblin Glory Chaser", "Honored Hierarch", "Knight of the Pilgrim's Road", "Kytheon's Irregulars", "Pharika's Disciple", "Relic Seeker", "Scab-Clan Berserker", "Stalwart Aven", "Topan Freeblade", "Undercity Troll", "War Oracle"]
board:
  - X
plays:
  - {attack: [X]}
  - {block: {}}
  - {cast: Mirror Strike, by: opponent, targets: [X]}
  - {combat_damage: true}
expect:
  objects:
    X: {power: {as: printed, plus: 1}, counters: {"+1/+1": 1}}
  life: {opponent: 20}
only_understood: true
