title: "reorder, layer 2: Corrupted Conscience, In Bolas's Clutches, Steal Enchantment"
note: In layer 2, once In Bolas's Clutches has applied, Corrupted Conscience comes to depend on 
  Steal Enchantment, so Nyxborn Marauder is controlled by you, not opponent.
board:
  - Nyxborn Marauder
  - {card: Corrupted Conscience, attached_to: Nyxborn Marauder}
  - {card: In Bolas's Clutches, controller: opponent, attached_to: Corrupted Conscience}
  - {card: Steal Enchantment, attached_to: Corrupted Conscience}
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
    Corrupted Conscience:
      name: Corrupted Conscience
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Corrupted Conscience]
    In Bolas's Clutches:
      name: In Bolas's Clutches
      controller: opponent
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [In Bolas's Clutches]
    Steal Enchantment:
      name: Steal Enchantment
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Steal Enchantment]
  depends:
    - {effect: Corrupted Conscience, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
    - {effect: Corrupted Conscience, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [In Bolas's Clutches, Steal Enchantment, Corrupted Conscience]
    '4': [In Bolas's Clutches]
    '6': [Corrupted Conscience]
  loops: []
  never_applied: []
  dies: []
