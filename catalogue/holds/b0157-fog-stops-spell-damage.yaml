title: Blinding Fog prevents damage that a spell would deal to creatures
source: Official ruling on Blinding Fog, 2017-09-29
note: The prevention effect is not limited to combat damage (120.4b).
for:
  X:
    cards: [Blinding Fog]
board:
- Grizzly Bears
- {card: Hill Giant, controller: opponent}
plays:
- {cast: X}
- {cast: Volcanic Fallout}
expect:
  life: {you: 18}
  objects:
    Grizzly Bears: {zone: battlefield, damage: 0}
    Hill Giant: {damage: 0}
only_understood: true
