title: A creature cannot devour one that enters at the same time
source: Official ruling on Feaster of Fools, 2019-06-14
note: What enters with it cannot be chosen (702.82a, 614.13a).
for:
  X:
    cards: ["Feaster of Fools", "Skullmulcher"]
board: [{card: Grizzly Bears, zone: graveyard}, {card: X, zone: graveyard}]
plays: [{cast: Rise of the Dark Realms}]
expect: {objects: {X: {zone: battlefield, counters: {}}, Grizzly Bears: {zone: battlefield}}}
only_understood: true
