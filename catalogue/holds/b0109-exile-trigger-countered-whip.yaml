title: If the exile trigger is countered, the creature stays through later end steps but is exiled when it would leave
source: Official ruling on Whip of Erebos, 2013-09-15
note: The delayed trigger fires once (603.7b), and the replacement effect goes on (611.2a). Unsummon has a legal target only
  if the creature stayed.
for:
  X:
    cards: [Whip of Erebos]
board:
- X
- {card: Grizzly Bears, zone: graveyard}
plays:
- activate: X
  targets: [Grizzly Bears]
- {begin: end, hold_triggers: true}
- {cast: Stifle}
- {end_turn: true}
- {end_turn: true}
- {end_turn: true}
- cast: Unsummon
  targets: [Grizzly Bears]
expect:
  legal: true
  objects:
    Grizzly Bears: {zone: exile}
only_understood: true
