title: "The bonus for the chosen type is there as soon as the creature has entered"
source: "Official ruling on Adaptive Automaton, 2020-08-07"
note: "The choice is made before it enters (614.12a), so it is no trigger and Torpor Orb does not stop it."
for:
  X:
    cards: ["Adaptive Automaton", "Brass Herald"]
board:
  - Grizzly Bears
  - Torpor Orb
plays:
  - {cast: X, choices: {creature_type: Bear}}
expect:
  objects: {Grizzly Bears: {power: 3, toughness: 3}}
  triggered: {X: 0}
only_understood: true
