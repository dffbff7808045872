title: "A Genju's second activation overrides a set size, and leaves bonuses"
source: "Official ruling on Genju of the Cedars, 2009-10-01"
note: "The newer effect wins in layer 7b (613.4b), and modifiers apply after it (613.4c)."
for:
  X:
    cards: ["Genju of the Cedars", "Genju of the Falls", "Genju of the Fens", "Genju of the Fields", "Genju of the Realm"]
board:
  - Prismatic Omen
  - Forest
  - {card: X, attached_to: Forest}
  - {resolve: X, id: First}
  - {resolve: Gigantomancer, targets: [Forest]}
  - {resolve: Giant Growth, targets: [Forest]}
  - {resolve: X, id: Second}
expect:
  objects:
    Forest: {power: {as: {before: Gigantomancer}, plus: 3}, toughness: {as: {before: Gigantomancer}, plus: 3}}
only_understood: true
