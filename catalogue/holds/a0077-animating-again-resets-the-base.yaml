title: Animating an artifact again overrides a size that was set meanwhile, and keeps a bonus
source: Official ruling on Azorius Keyrune, 2013-04-15
note: The newest setting effect wins in layer 7b, and bonuses follow in 7c (613.4b, 613.4c, 613.7).
for:
  X:
    cards: ["Azorius Keyrune", "Boros Keyrune", "Chimeric Mass", "Dimir Keyrune", "Golgari Keyrune", "Gruul Keyrune", "Izzet Keyrune", "Orzhov Keyrune", "Rakdos Keyrune", "Selesnya Keyrune", "Simic Keyrune"]
board: [{card: X, counters: {charge: 2}}, {resolve: X, id: First}, {resolve: Giant Growth, targets: [X]}, {resolve: Gigantomancer, id: Set, targets: [X]}, {resolve: X, id: Again}]
expect: {objects: {X: {base_power: {at_most: 3}, base_toughness: {at_most: 4}, power: {as: {before: Set}}, toughness: {as: {before: Set}}}}}
only_understood: true
