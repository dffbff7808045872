title: Karametra is no creature with low devotion, even with her abilities gone
source: Karametra, God of Harvests, ruling of 2020-11-10
board:
  - {card: "Karametra, God of Harvests", id: Karametra}
  - {card: Immovable Rod, tapped: true, controller: opponent}
  - {resolve: Immovable Rod, targets: [Karametra]}
expect:
  objects:
    Karametra: {supertypes: [Legendary], types: [Enchantment], subtypes: [], abilities: []}
