title: Neurok Transmuter takes the artifact type and its subtypes, and nothing else
source: Neurok Transmuter, ruling of 2004-12-01
board:
  - Neurok Transmuter
  - {card: The Reality Chip, id: Chip}
  - {resolve: Neurok Transmuter, option: 2, targets: [Chip]}
expect:
  objects:
    Chip: {supertypes: [Legendary], types: [Creature], subtypes: [Jellyfish], colors: [U]}
