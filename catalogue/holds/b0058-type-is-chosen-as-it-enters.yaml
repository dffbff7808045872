title: A creature type chosen as a permanent enters uses no trigger, and the bonus applies at once
source: Official ruling on Vanquisher's Banner, 2017-09-29
note: The choice is made before it enters (614.12a).
for:
  X:
    cards: ["Obelisk of Urd", "Vanquisher's Banner"]
board: [Llanowar Elves, Torpor Orb]
plays: [{cast: X, choices: {creature_type: Elf}}]
expect: {triggered: {X: 0}, objects: {Llanowar Elves: {power: {at_least: 2}}}}
only_understood: true
