title: A Mirror activated in response to itself ends as the target of the last activation to resolve
source: Official ruling on Mirror of the Forebears, 2017-08-25
note: Copy effects apply in timestamp order (613.1a, 613.7b).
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
expect:
  objects:
    X:
      name: Elvish Warrior
      mana: []
only_understood: true
