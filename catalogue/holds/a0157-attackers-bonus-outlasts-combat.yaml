title: A bonus for attacking creatures remains after combat
source: Official ruling on Rally the Forces, 2011-06-01
note: The affected creatures are fixed on resolution (611.2c), and the effect lasts as stated (611.2a).
for:
  X:
    cards: [Rally the Forces, Trumpet Blast, Volcanic Rush]
board: [Grizzly Bears, Hill Giant]
plays:
- attack: [Grizzly Bears]
- {cast: X}
- {combat_damage: true}
- {begin: second_main}
expect:
  objects:
    Grizzly Bears:
      power: {at_least: 3}
    Hill Giant: {power: 3}
only_understood: true
