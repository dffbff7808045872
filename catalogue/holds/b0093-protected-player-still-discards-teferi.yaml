title: A player with protection from everything can be attacked, takes no damage, and discards to an untargeted spell
source: Official ruling on Teferi's Protection, 2017-08-25
note: Protection stops only targeting, attaching and damage (702.16j).
for:
  X:
    cards: [Teferi's Protection]
active: opponent
board:
- {card: Forest, zone: hand}
- {card: Grizzly Bears, controller: opponent}
plays:
- {cast: X, by: you}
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
