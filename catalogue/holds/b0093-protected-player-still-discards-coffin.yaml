title: A player with protection from everything can be attacked, takes no damage, and discards to an untargeted spell
source: Official ruling on The Stasis Coffin, 2022-10-14
note: Protection stops only targeting, attaching and damage (702.16j).
for:
  X:
    cards: [The Stasis Coffin]
active: opponent
board:
- X
- {card: Forest, zone: hand}
- {card: Grizzly Bears, controller: opponent}
plays:
- {activate: X}
- {cast: Delirium Skeins, by: opponent}
- attack: [Grizzly Bears]
- {combat_damage: true}
expect:
  legal: true
  life: {you: 20}
  objects:
    Forest: {zone: graveyard}
    Grizzly Bears: {tapped: true}
only_understood: true
