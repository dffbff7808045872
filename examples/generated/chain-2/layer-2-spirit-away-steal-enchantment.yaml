title: 'chain:2, layer 2: Spirit Away, Steal Enchantment'
note: In layer 2, Spirit Away depends on Steal Enchantment.
board:
  - Field Creeper
  - {card: Spirit Away, attached_to: Field Creeper}
  - {card: Steal Enchantment, controller: opponent, attached_to: Spirit Away}
expect:
  objects:
    Field Creeper:
      name: Field Creeper
      controller: opponent
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Scarecrow]
      colors: []
      power: 4
      toughness: 3
      keywords: [flying]
      mana: []
      abilities_from: [Spirit Away]
    Spirit Away:
      name: Spirit Away
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Spirit Away]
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
    - {effect: Spirit Away, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [Steal Enchantment, Spirit Away]
    '6': [Spirit Away]
    7c: [Spirit Away]
  loops: []
  never_applied: []
  dies: []
