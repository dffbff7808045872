title: "dependency:existence, layer 6: Haunted Cloak, Tamiyo's Compleation"
note: In layer 6, Haunted Cloak waits for Tamiyo's Compleation, which changes whether it exists, so 
  Dryad Arbor lacks haste, trample, vigilance.
board:
  - Dryad Arbor
  - {card: Haunted Cloak, attached_to: Dryad Arbor}
  - {card: Tamiyo's Compleation, attached_to: Haunted Cloak}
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
    Haunted Cloak:
      name: Haunted Cloak
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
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
    - {effect: Haunted Cloak, depends_on: Tamiyo's Compleation, because: existence, layer: '6'}
  order:
    '6': [Tamiyo's Compleation]
  loops: []
  never_applied: [Haunted Cloak]
  dies: []
