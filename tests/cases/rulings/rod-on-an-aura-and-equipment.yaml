title: With no abilities, an Aura dies and Equipment stays on
source: Immovable Rod, ruling of 2021-07-23
board:
  - Grizzly Bears
  - {card: Holy Strength, attached_to: Grizzly Bears}
  - {card: Bonesplitter, attached_to: Grizzly Bears}
  - {card: Immovable Rod, tapped: true, count: 2}
  - {resolve: Immovable Rod, id: first, targets: [Holy Strength]}
  - {resolve: "Immovable Rod#2", id: second, targets: [Bonesplitter]}
expect:
  objects:
    Grizzly Bears: {power: 2, toughness: 2}
  dies: [Holy Strength]
  unattached: []
