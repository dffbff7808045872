title: 'dependency, layer 2: Confiscate, Steal Enchantment'
note: In layer 2, Confiscate waits for Steal Enchantment, which changes what it does, so Ancient Den
  is controlled by you, not opponent.
board:
  - Ancient Den
  - {card: Confiscate, controller: opponent, attached_to: Ancient Den}
  - {card: Steal Enchantment, attached_to: Confiscate}
expect:
  objects:
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Artifact, Land]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [W]
      abilities_from: [Ancient Den]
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
    - {effect: Confiscate, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [Steal Enchantment, Confiscate]
  loops: []
  never_applied: []
  dies: []
