title: Attached by reconfigure, it is no creature even with its abilities gone
source: Acquisition Octopus, ruling of 2022-02-18
board:
  - Grizzly Bears
  - Acquisition Octopus
  - {resolve: Humble, targets: [Acquisition Octopus]}
  - {attach: Acquisition Octopus, to: Grizzly Bears}
expect:
  objects:
    Acquisition Octopus: {types: [Artifact], subtypes: [Equipment], abilities: []}
  unattached: []
