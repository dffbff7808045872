title: Excess damage is worked out first and only then doubled
source: Official ruling on Flame Spill, 2020-04-17
note: The excess is split off (120.4a) before replacement effects apply (120.4b).
for:
  X:
    cards: [Pigment Storm]
board:
- Furnace of Rath
- {card: Grizzly Bears, controller: opponent}
plays:
- cast: X
  targets: [Grizzly Bears]
expect:
  life: {opponent: 14}
  objects:
    Grizzly Bears: {zone: graveyard}
only_understood: true
