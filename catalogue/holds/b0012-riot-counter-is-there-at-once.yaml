title: The counter from riot is on the creature as it enters, with no trigger
source: Official ruling on Zhur-Taa Goblin, 2019-01-25
note: Riot changes how the permanent enters (702.136a, 614.1c), so Torpor Orb does not stop it and a 1/1 survives a standing
  -1/-1.
for:
  X:
    cards: [Burning-Tree Vandal, Clamor Shaman, 'Domri, Chaos Bringer', Frenzied Arynx, Ghor-Clan Wrecker, Gruul Beastmaster,
      Gruul Spellbreaker, Rampaging Rendhorn, Ravager Wurm, Rhythm of the Wild, Skarrgan Hellkite, Wrecking Beast, Zhur-Taa
        Goblin]
    types: [Creature]
board: [Torpor Orb, Night of Souls' Betrayal]
plays:
- cast: X
  hold_triggers: true
  decisions:
    X: {accept: true}
expect:
  triggered: {X: 0}
  objects:
    X:
      zone: battlefield
      counters: {+1/+1: 1}
      toughness: {as: printed}
only_understood: true
