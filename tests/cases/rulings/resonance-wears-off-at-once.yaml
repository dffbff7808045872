title: All of Crystalline Resonance's copy effects end together
source: Crystalline Resonance, ruling of 2020-04-17
board:
  - Crystalline Resonance
  - Serra Angel
  - Sol Ring
  - {resolve: Crystalline Resonance, id: first, targets: [Serra Angel]}
  - {resolve: Crystalline Resonance, id: second, targets: [Sol Ring]}
  - end_turn: true
  - {card: Copy Artifact, copy_of: Crystalline Resonance}
  - end_turn: true
expect:
  objects:
    Crystalline Resonance: {name: Crystalline Resonance, types: [Enchantment], mana: []}
    Copy Artifact: {name: Sol Ring, types: [Artifact, Enchantment], mana: [C]}
