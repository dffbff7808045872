title: The creature goes home when Vedalken Shackles leave, and its Aura stays yours
board:
  - {card: Island, count: 2}
  - {card: Grizzly Bears, controller: opponent}
  - {card: Vedalken Shackles, tapped: true}
  - {resolve: Vedalken Shackles, id: theft, targets: [Grizzly Bears]}
  - {card: Holy Strength, attached_to: Grizzly Bears}
  - Glorious Anthem
  - leaves: Vedalken Shackles
expect:
  objects:
    Grizzly Bears: {controller: opponent, power: 3, toughness: 4}
    Holy Strength: {controller: you, attached_to: Grizzly Bears}
    Vedalken Shackles: {zone: graveyard}
