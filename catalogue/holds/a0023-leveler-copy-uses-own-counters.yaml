title: A copy of a leveler has the size and keywords of its own level, not of the original
source: Official ruling on Beastbreaker of Bala Ged, 2010-06-15
note: Level symbols are copied abilities that count the counters on the object that has them (711.2a, 711.2b); counters are
  not copied (707.2).
for:
  X:
    cards: [Beastbreaker of Bala Ged, Brimstone Mage, Caravan Escort, Coralhelm Commander, Echo Mage, Enclave Cryptologist,
      Guul Draz Assassin, Hada Spy Patrol, Halimar Wavewatch, Hedron-Field Purists, Ikiral Outrider, Joraga Treespeaker, Kabira
        Vindicator, Kargan Dragonlord, Kazandu Tuskcaller, Knight of Cliffhaven, Lighthouse Chronologist, Lord of Shatterskull
        Pass, Nirkana Cutthroat, Null Champion, Skywatcher Adept, Student of Warfare, Transcendent Master, Zulaport Enforcer]
board:
- card: X
  counters: {level: 12}
- {card: X, id: Fresh}
- Grizzly Bears
- card: Hill Giant
  counters: {level: 12}
- resolve: True Polymorph
  targets: [Grizzly Bears, X]
- resolve: True Polymorph
  id: Second
  targets: [Hill Giant, X]
expect:
  objects:
    Grizzly Bears:
      name: X
      base_power:
        as: {object: Fresh}
      base_toughness:
        as: {object: Fresh}
      keywords:
        as: {object: Fresh}
    Hill Giant:
      name: X
      base_power:
        as: {object: X}
      base_toughness:
        as: {object: X}
      keywords:
        as: {object: X}
only_understood: true
