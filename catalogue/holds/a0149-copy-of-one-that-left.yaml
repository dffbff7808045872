title: "The token is still made if the creature that triggered the ability has left"
source: "Official ruling on Inalla, Archmage Ritualist, 2017-08-25"
note: "Its last known copiable values are used (608.2h, 707.2)."
for:
  X:
    cards: ["Inalla, Archmage Ritualist", "Minion Reflector", "Mirrorworks", "Riku of Two Reflections"]
board:
  - X
plays:
  - {cast: Universal Automaton, hold_triggers: true}
  - {cast: Unsummon, targets: [Universal Automaton], by: opponent, hold_triggers: true}
  - {resolve_triggers: true, decisions: {X: {accept: true}}}
expect:
  objects:
    Universal Automaton: {zone: hand}
  counts: [{name: Universal Automaton, count: 1}]
only_understood: true
