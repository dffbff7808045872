title: 'dependency:what_it_does, layer 2: Corrupted Conscience, Steal Enchantment'
note: In layer 2, Corrupted Conscience waits for Steal Enchantment, which changes what it does, so 
  Nyxborn Colossus is controlled by opponent, not you.
board:
  - Nyxborn Colossus
  - {card: Corrupted Conscience, attached_to: Nyxborn Colossus}
  - {card: Steal Enchantment, controller: opponent, attached_to: Corrupted Conscience}
expect:
  objects:
    Nyxborn Colossus:
      name: Nyxborn Colossus
      controller: opponent
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Giant]
      colors: [G]
      power: 6
      toughness: 7
      keywords: [infect]
      mana: []
      abilities_from: [Corrupted Conscience]
    Corrupted Conscience:
      name: Corrupted Conscience
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Corrupted Conscience]
    Steal Enchantment:
      name: Steal Enchantment
      controller: opponent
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
    - {effect: Corrupted Conscience, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [Steal Enchantment, Corrupted Conscience]
    '6': [Corrupted Conscience]
  loops: []
  never_applied: []
  dies: []
