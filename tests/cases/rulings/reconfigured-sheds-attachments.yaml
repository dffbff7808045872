title: What needs a creature falls off one that is reconfigured
source: Acquisition Octopus, ruling of 2022-02-18
board:
  - Grizzly Bears
  - Acquisition Octopus
  - {card: Bonesplitter, attached_to: Acquisition Octopus}
  - {card: Holy Strength, attached_to: Acquisition Octopus}
  - {card: Indestructibility, attached_to: Acquisition Octopus}
  - {attach: Acquisition Octopus, to: Grizzly Bears}
expect:
  dies: [Holy Strength]
  unattached: [Bonesplitter]
