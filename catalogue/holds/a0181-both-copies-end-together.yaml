title: Both copy effects on a Mirror end with the turn
source: Official ruling on Mirror of the Forebears, 2017-08-25
note: Each lasts until end of turn (611.2a).
for:
  X:
    cards: [Mirage Mirror, Mirror of the Forebears]
board:
- card: X
  choices: {creature_type: Elf}
- Llanowar Elves
- Elvish Warrior
plays:
- activate: X
  targets: [Elvish Warrior]
  responses:
  - activate: X
    targets: [Llanowar Elves]
- {end_turn: true}
expect:
  objects:
    X:
      name: X
      types: [Artifact]
only_understood: true
