title: 'chain:2, layer 6: Kor Scythemaster, Unable to Scream'
note: In layer 6, Kor Scythemaster depends on Unable to Scream.
board:
  - Kor Scythemaster
  - {card: Unable to Scream, attached_to: Kor Scythemaster}
expect:
  objects:
    Kor Scythemaster:
      name: Kor Scythemaster
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Kor, Soldier, Ally, Toy]
      colors: [W]
      power: 0
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Unable to Scream:
      name: Unable to Scream
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Unable to Scream]
  depends:
    - {effect: Kor Scythemaster, depends_on: Unable to Scream, because: existence, layer: '6'}
  order:
    '4': [Unable to Scream]
    '6': [Unable to Scream]
    7b: [Unable to Scream]
  loops: []
  never_applied: [Kor Scythemaster]
  dies: []
