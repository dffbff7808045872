title: You keep what Old Man of the Sea took, though he is stolen and it is no creature
source: Old Man of the Sea, ruling of 2009-10-01
board:
  - {card: Grizzly Bears, controller: opponent}
  - {card: Old Man of the Sea, tapped: true}
  - {resolve: Old Man of the Sea, targets: [Grizzly Bears]}
  - {card: Control Magic, controller: opponent, attached_to: Old Man of the Sea}
  - {card: Song of the Dryads, controller: opponent, attached_to: Grizzly Bears}
expect:
  objects:
    Old Man of the Sea: {controller: opponent}
    Grizzly Bears: {controller: you, types: [Land]}
