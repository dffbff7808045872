title: "dependency:existence, layer 6: Embodiment of Fury, Tamiyo's Compleation"
note: In layer 6, Embodiment of Fury waits for Tamiyo's Compleation, which changes whether it 
  exists, so Dryad Arbor lacks trample.
board:
  - Dryad Arbor
  - Embodiment of Fury
  - {card: Tamiyo's Compleation, attached_to: Embodiment of Fury}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Embodiment of Fury:
      name: Embodiment of Fury
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elemental]
      colors: [R]
      power: 4
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Tamiyo's Compleation:
      name: Tamiyo's Compleation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Tamiyo's Compleation]
  depends:
    - {effect: Embodiment of Fury, depends_on: Tamiyo's Compleation, because: existence, layer: '6'}
  order:
    '6': [Tamiyo's Compleation]
  loops: []
  never_applied: [Embodiment of Fury]
  dies: []
