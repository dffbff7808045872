title: Control that is gained with no stated duration outlasts the turn
source: Official ruling on Admiral Beckett Brass, 2017-09-29
note: An effect with no duration lasts for the rest of the game (611.2a).
for:
  X:
    cards: [Admiral Beckett Brass, Entrancing Melody, 'Jace, Ingenious Mind-Mage', Kefnet's Last Word, Mass Manipulation]
board:
- {card: Llanowar Elves, controller: opponent}
- resolve: X
  targets: [Llanowar Elves]
  choices: {x: 1}
- {end_turn: true}
- {end_turn: true}
expect:
  objects:
    Llanowar Elves: {controller: you}
only_understood: true
