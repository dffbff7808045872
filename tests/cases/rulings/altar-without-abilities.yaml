title: Altar of the Pantheon adds to devotion even with its abilities gone
source: Altar of the Pantheon, ruling of 2020-01-24
board:
  - {card: "Karametra, God of Harvests", id: Karametra}
  - {card: Serra Angel, count: 2}
  - Altar of the Pantheon
  - {card: Immovable Rod, tapped: true, controller: opponent}
  - {resolve: Immovable Rod, targets: [Altar of the Pantheon]}
expect:
  objects:
    Karametra: {types: [Enchantment, Creature], power: 6}
    Altar of the Pantheon: {abilities: []}
