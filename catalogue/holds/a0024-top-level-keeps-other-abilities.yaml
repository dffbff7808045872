title: A leveler at its top level still has level up, and any ability that it was given
source: Official ruling on Beastbreaker of Bala Ged, 2010-06-15
note: A level adds abilities and removes none (711.2a, 711.4).
for:
  X:
    cards: ["Beastbreaker of Bala Ged", "Brimstone Mage", "Caravan Escort", "Coralhelm Commander", "Echo Mage", "Enclave Cryptologist", "Guul Draz Assassin", "Hada Spy Patrol", "Halimar Wavewatch", "Hedron-Field Purists", "Ikiral Outrider", "Joraga Treespeaker", "Kabira Vindicator", "Kargan Dragonlord", "Kazandu Tuskcaller", "Knight of Cliffhaven", "Lighthouse Chronologist", "Lord of Shatterskull Pass", "Nirkana Cutthroat", "Null Champion", "Skywatcher Adept", "Student of Warfare", "Transcendent Master", "Zulaport Enforcer"]
board: [X, {card: Fear, attached_to: X}, {put_counters: {level: 12}, targets: [X]}]
plays: [{activate: X, option: 1}]
expect: {objects: {X: {counters: {level: 13}, keywords: {has: [fear, level up]}}}}
only_understood: true
