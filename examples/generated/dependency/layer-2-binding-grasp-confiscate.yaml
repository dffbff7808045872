title: 'dependency, layer 2: Binding Grasp, Confiscate'
note: In layer 2, Binding Grasp waits for Confiscate, which changes what it does, so Balduvian Bears
  is controlled by you, not opponent.
board:
  - Balduvian Bears
  - {card: Binding Grasp, controller: opponent, attached_to: Balduvian Bears}
  - {card: Confiscate, attached_to: Binding Grasp}
expect:
  objects:
    Balduvian Bears:
      name: Balduvian Bears
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Bear]
      colors: [G]
      power: 2
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Binding Grasp:
      name: Binding Grasp
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Binding Grasp]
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
  depends:
    - {effect: Binding Grasp, depends_on: Confiscate, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, Binding Grasp]
    7c: [Binding Grasp]
  loops: []
  never_applied: []
  dies: []
