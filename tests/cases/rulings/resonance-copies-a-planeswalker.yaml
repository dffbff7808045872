title: Becoming a copy of a planeswalker brings no loyalty
source: Crystalline Resonance, ruling of 2020-04-17
board:
  - Crystalline Resonance
  - {card: Jace Beleren, controller: opponent}
  - {resolve: Crystalline Resonance, targets: [Jace Beleren]}
expect:
  dies: [Crystalline Resonance]
  settled:
    objects:
      Crystalline Resonance: {name: Crystalline Resonance, zone: graveyard}
