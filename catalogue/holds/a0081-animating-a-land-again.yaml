title: Animating a land again overrides a size that was set meanwhile, and keeps a bonus
source: Official ruling on Corrupted Zendikon, 2010-03-01
note: The newest setting effect wins in layer 7b, and bonuses follow in 7c (613.4b, 613.4c, 613.7).
for:
  X:
    cards: ["Corrupted Zendikon", "Crusher Zendikon", "Guardian Zendikon", "Hissing Quagmire", "Lumbering Falls", "Mobilized District", "Needle Spires", "Shambling Vent", "Vastwood Zendikon", "Wandering Fumarole", "Wind Zendikon"]
    types: ["Land"]
board: [{card: X}, {resolve: X, id: First, option: 1}, {resolve: Giant Growth, targets: [X]}, {resolve: Gigantomancer, id: Set, targets: [X]}, {resolve: X, id: Again, option: 1}]
expect: {objects: {X: {base_power: {at_most: 3}, base_toughness: {at_most: 4}, power: {as: {before: Set}}, toughness: {as: {before: Set}}}}}
only_understood: true
