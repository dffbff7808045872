title: Bonuses that a leveler had before it leveled up still apply to its new size
source: Official ruling on Beastbreaker of Bala Ged, 2010-06-15
note: A level sets the base size in layer 7b, and bonuses and counters follow in 7c (711.2a, 613.4b, 613.4c).
for:
  X:
    cards: ["Beastbreaker of Bala Ged", "Brimstone Mage", "Caravan Escort", "Coralhelm Commander", "Echo Mage", "Enclave Cryptologist", "Guul Draz Assassin", "Hada Spy Patrol", "Halimar Wavewatch", "Hedron-Field Purists", "Ikiral Outrider", "Joraga Treespeaker", "Kabira Vindicator", "Kargan Dragonlord", "Kazandu Tuskcaller", "Knight of Cliffhaven", "Lighthouse Chronologist", "Lord of Shatterskull Pass", "Nirkana Cutthroat", "Null Champion", "Skywatcher Adept", "Student of Warfare", "Transcendent Master", "Zulaport Enforcer"]
board: [Glorious Anthem, X, {resolve: Giant Growth, targets: [X]}, {put_counters: {"+1/+1": 1}, targets: [X]}, {put_counters: {level: 12}, targets: [X]}, {card: X, id: Plain, controller: opponent, counters: {level: 12}}]
expect: {objects: {X: {power: {as: {object: Plain}, plus: 5}, toughness: {as: {object: Plain}, plus: 5}}}}
only_understood: true
