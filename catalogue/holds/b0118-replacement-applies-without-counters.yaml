title: Vigor still prevents the damage to a creature that cannot get the counters
source: Official ruling on Blightbeetle, 2019-07-12
note: The impossible part of the new event is ignored (614.6, 614.17).
for:
  X:
    cards: ["Blightbeetle"]
board: [X, {card: Vigor, controller: opponent}, {card: Grizzly Bears, controller: opponent}]
plays: [{cast: Shock, targets: [Grizzly Bears]}]
expect: {objects: {Grizzly Bears: {zone: battlefield, damage: 0, counters: {}}}}
only_understood: true
