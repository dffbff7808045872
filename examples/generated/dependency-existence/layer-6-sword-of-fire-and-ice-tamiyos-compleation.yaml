title: "dependency:existence, layer 6: Sword of Fire and Ice, Tamiyo's Compleation"
note: In layer 6, Sword of Fire and Ice waits for Tamiyo's Compleation, which changes whether it 
  exists, so Dryad Arbor is 1/1, not 3/3.
board:
  - Dryad Arbor
  - {card: Sword of Fire and Ice, attached_to: Dryad Arbor}
  - {card: Tamiyo's Compleation, attached_to: Sword of Fire and Ice}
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
    Sword of Fire and Ice:
      name: Sword of Fire and Ice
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
    - {effect: Sword of Fire and Ice, depends_on: Tamiyo's Compleation, because: existence, layer: '6'}
  order:
    '6': [Tamiyo's Compleation]
  loops: []
  never_applied: [Sword of Fire and Ice]
  dies: []
