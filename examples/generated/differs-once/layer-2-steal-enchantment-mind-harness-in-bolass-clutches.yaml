title: "differs:once, layer 2: Steal Enchantment, Mind Harness, In Bolas's Clutches"
note: In layer 2, In Bolas's Clutches applies where the reading "once" takes Mind Harness, so 
  Axebane Stag is controlled by opponent, not you.
board:
  - Axebane Stag
  - {card: Steal Enchantment, controller: opponent, attached_to: In Bolas's Clutches}
  - {card: Mind Harness, attached_to: Axebane Stag}
  - {card: In Bolas's Clutches, attached_to: Mind Harness}
expect:
  objects:
    Axebane Stag:
      name: Axebane Stag
      controller: opponent
      supertypes: []
      types: [Creature]
      subtypes: [Elk]
      colors: [G]
      power: 6
      toughness: 7
      keywords: []
      mana: []
      abilities: []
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
    Mind Harness:
      name: Mind Harness
      controller: opponent
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant, cumulative upkeep]
      mana: []
      abilities_from: [Mind Harness]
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
  depends:
    - {effect: In Bolas's Clutches, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
    - {effect: Mind Harness, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
  order:
    '2': [Steal Enchantment, In Bolas's Clutches, Mind Harness]
    '4': [In Bolas's Clutches]
  loops: []
  never_applied: []
  dies: []
