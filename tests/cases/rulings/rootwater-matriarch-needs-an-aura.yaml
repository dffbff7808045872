title: Rootwater Matriarch's effect outlasts her, and ends for good with the last Aura
source: Rootwater Matriarch, ruling of 2009-02-01
board:
  - {card: Grizzly Bears, controller: opponent, count: 2}
  - {card: Holy Strength, attached_to: Grizzly Bears}
  - {card: Flight, attached_to: "Grizzly Bears#2"}
  - Rootwater Matriarch
  - {resolve: Rootwater Matriarch, id: first, targets: [Grizzly Bears]}
  - {resolve: Rootwater Matriarch, id: second, targets: ["Grizzly Bears#2"]}
  - leaves: Rootwater Matriarch
  - leaves: Flight
  - {card: Unholy Strength, attached_to: "Grizzly Bears#2"}
expect:
  objects:
    Grizzly Bears: {controller: you}
    "Grizzly Bears#2": {controller: opponent}
