title: "One regeneration shield saves a creature from damage that is both lethal and from deathtouch"
source: "Official ruling on Cudgel Troll, 2010-08-15"
note: "The two state-based actions destroy it in one event (704.3, 704.5g, 704.5h), which one shield replaces (701.19a)."
for:
  X:
    cards: ["Cudgel Troll", "Trollhide", "Vampire Warlord"]
    types: [Creature]
board:
  - X
  - {card: Ornithopter, id: F}
  - {card: Wurmcoil Engine, id: W, controller: opponent}
plays:
  - {activate: X}
  - {attack: [X]}
  - {block: {W: X}}
  - {combat_damage: true}
expect:
  objects: {X: {zone: battlefield, damage: 0, tapped: true}}
  life: {opponent: 26}
only_understood: true
