title: A Zendikon overrides the set size of a land creature, and keeps its bonuses
source: Official ruling on Corrupted Zendikon, 2010-03-01
note: The newest setting effect wins in layer 7b, and bonuses follow in 7c (613.4b, 613.4c, 613.7).
for:
  X:
    cards: ["Corrupted Zendikon", "Crusher Zendikon", "Guardian Zendikon", "Hissing Quagmire", "Lumbering Falls", "Mobilized District", "Needle Spires", "Shambling Vent", "Vastwood Zendikon", "Wandering Fumarole", "Wind Zendikon"]
    subtypes: ["Aura"]
board: [{card: Dryad Arbor, counters: {"+1/+1": 1}}, Island, {resolve: Gigantomancer, targets: [Dryad Arbor]}, {resolve: Giant Growth, targets: [Dryad Arbor]}, {card: X, attached_to: Dryad Arbor}, {card: X, id: Other, attached_to: Island}]
expect: {objects: {Dryad Arbor: {power: {as: {object: Island}, plus: 4}, toughness: {as: {object: Island}, plus: 4}}}}
only_understood: true
