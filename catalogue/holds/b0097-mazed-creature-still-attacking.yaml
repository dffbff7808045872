title: A creature untapped by the Maze is still attacking, and just deals no damage
source: Official ruling on Ith, High Arcanist, 2021-03-19
note: Untapping is not among the things that remove a creature from combat (506.4).
for:
  X:
    cards: ['Ith, High Arcanist', Maze of Ith]
active: opponent
board:
- X
- {card: Grizzly Bears, controller: opponent}
plays:
- attack: [Grizzly Bears]
- activate: X
  option: 1
  targets: [Grizzly Bears]
- {cast: Trumpet Blast, by: opponent}
- {combat_damage: true}
expect:
  life: {you: 20}
  objects:
    Grizzly Bears: {tapped: false, power: 4}
only_understood: true
