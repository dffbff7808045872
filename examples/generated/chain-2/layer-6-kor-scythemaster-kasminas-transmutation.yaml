title: "chain:2, layer 6: Kor Scythemaster, Kasmina's Transmutation"
note: In layer 6, Kor Scythemaster depends on Kasmina's Transmutation.
board:
  - Kor Scythemaster
  - {card: Kasmina's Transmutation, attached_to: Kor Scythemaster}
expect:
  objects:
    Kor Scythemaster:
      name: Kor Scythemaster
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Kor, Soldier, Ally]
      colors: [W]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Kasmina's Transmutation:
      name: Kasmina's Transmutation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Kasmina's Transmutation]
  depends:
    - {effect: Kor Scythemaster, depends_on: Kasmina's Transmutation, because: existence, layer: '6'}
  order:
    '6': [Kasmina's Transmutation]
    7b: [Kasmina's Transmutation]
  loops: []
  never_applied: [Kor Scythemaster]
  dies: []
