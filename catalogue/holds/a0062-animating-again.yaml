title: "Animating a land again overrides a set size, and leaves bonuses and counters"
source: "Official ruling on Faerie Conclave, 2009-10-01"
note: "The newer effect wins in layer 7b (613.4b), and modifiers apply after it (613.4c)."
for:
  X:
    cards: ["Faerie Conclave", "Forbidding Watchtower", "Genju of the Cedars", "Genju of the Falls", "Genju of the Fens", "Genju of the Fields", "Genju of the Realm", "Ghitu Encampment", "Nantuko Monastery", "Spawning Pool", "Stalking Stones", "Svogthos, the Restless Tomb", "Treetop Village"]
    types: [Land]
board:
  - X
  - {resolve: X, id: First}
  - {resolve: Gigantomancer, targets: [X]}
  - {resolve: Giant Growth, targets: [X]}
  - {put_counters: {"+1/+1": 1}, targets: [X]}
  - Glorious Anthem
  - {resolve: X, id: Second}
expect:
  objects:
    X: {base_power: {as: {before: Gigantomancer}}, base_toughness: {as: {before: Gigantomancer}}, power: {as: {before: Gigantomancer}, plus: 5}, toughness: {as: {before: Gigantomancer}, plus: 5}}
only_understood: true
