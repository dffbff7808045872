title: "A level sets power and toughness with the timestamp of the leveler, however new the counters are"
source: "Official ruling on Beastbreaker of Bala Ged, 2010-06-15"
note: "A level symbol is a static ability (711.2a) with its object's timestamp (613.7a), and applies in layer 7b (613.4b)."
for:
  X:
    cards: ["Beastbreaker of Bala Ged", "Brimstone Mage", "Caravan Escort", "Coralhelm Commander", "Echo Mage", "Enclave Cryptologist", "Guul Draz Assassin", "Hada Spy Patrol", "Halimar Wavewatch", "Hedron-Field Purists", "Ikiral Outrider", "Joraga Treespeaker", "Kabira Vindicator", "Kargan Dragonlord", "Kazandu Tuskcaller", "Knight of Cliffhaven", "Lighthouse Chronologist", "Lord of Shatterskull Pass", "Nirkana Cutthroat", "Null Champion", "Skywatcher Adept", "Student of Warfare", "Transcendent Master", "Zulaport Enforcer"]
board:
  - Godhead of Awe
  - X
  - {resolve: Gigantomancer, targets: [X]}
  - {put_counters: {level: 12}, targets: [X]}
  - {card: X, id: Other, counters: {level: 12}}
expect:
  objects:
    X: {base_power: 7, base_toughness: 7}
    Other: {base_power: {as: {without: Godhead of Awe}}, base_toughness: {as: {without: Godhead of Awe}}}
only_understood: true
