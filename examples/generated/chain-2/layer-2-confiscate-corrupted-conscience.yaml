title: 'chain:2, layer 2: Confiscate, Corrupted Conscience'
note: In layer 2, Corrupted Conscience depends on Confiscate.
board:
  - Nyxborn Marauder
  - {card: Confiscate, attached_to: Corrupted Conscience}
  - {card: Corrupted Conscience, controller: opponent, attached_to: Nyxborn Marauder}
expect:
  objects:
    Nyxborn Marauder:
      name: Nyxborn Marauder
      controller: you
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Minotaur]
      colors: [B]
      power: 4
      toughness: 3
      keywords: [infect]
      mana: []
      abilities_from: [Corrupted Conscience]
    Confiscate:
      name: Confiscate
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Confiscate]
    Corrupted Conscience:
      name: Corrupted Conscience
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Corrupted Conscience]
  depends:
    - {effect: Corrupted Conscience, depends_on: Confiscate, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, Corrupted Conscience]
    '6': [Corrupted Conscience]
  loops: []
  never_applied: []
  dies: []
