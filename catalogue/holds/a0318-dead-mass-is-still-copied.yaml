title: A survivor becomes a copy of a Permeating Mass that died in the combat, and a creature that it killed does not
source: Official ruling on Permeating Mass, 2016-07-13
note: Lethal damage is checked before the trigger resolves (704.5g), and the trigger uses last known information (608.2h).
for:
  X:
    cards: [Permeating Mass]
board:
- X
- {card: X, id: Other}
- {card: Craw Wurm, controller: opponent}
- {card: Llanowar Elves, controller: opponent}
plays:
- attack: [X, Other]
- block: {Craw Wurm: X, Llanowar Elves: Other}
- {combat_damage: true}
expect:
  objects:
    X: {zone: graveyard}
    Craw Wurm: {zone: battlefield, name: X}
    Llanowar Elves: {zone: graveyard, name: Llanowar Elves}
only_understood: true
