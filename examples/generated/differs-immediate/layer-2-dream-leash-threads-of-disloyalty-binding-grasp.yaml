title: 'differs:immediate, layer 2: Dream Leash, Threads of Disloyalty, Binding Grasp'
note: In layer 2, Threads of Disloyalty applies where the reading "immediate" takes Binding Grasp, 
  so Balduvian Bears is controlled by opponent, not you.
board:
  - Balduvian Bears
  - {card: Dream Leash, controller: opponent, attached_to: Binding Grasp}
  - {card: Threads of Disloyalty, attached_to: Balduvian Bears}
  - {card: Binding Grasp, attached_to: Balduvian Bears}
expect:
  objects:
    Balduvian Bears:
      name: Balduvian Bears
      controller: opponent
      supertypes: []
      types: [Creature]
      subtypes: [Bear]
      colors: [G]
      power: 2
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Dream Leash:
      name: Dream Leash
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Dream Leash]
    Threads of Disloyalty:
      name: Threads of Disloyalty
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Threads of Disloyalty]
    Binding Grasp:
      name: Binding Grasp
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Binding Grasp]
  depends:
    - {effect: Binding Grasp, depends_on: Dream Leash, because: what_it_does, layer: '2'}
  order:
    '2': [Dream Leash, Threads of Disloyalty, Binding Grasp]
    7c: [Binding Grasp]
  loops: []
  never_applied: []
  dies: []
