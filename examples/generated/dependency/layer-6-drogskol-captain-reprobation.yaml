title: 'dependency, layer 6: Drogskol Captain, Reprobation'
note: In layer 6, Drogskol Captain waits for Reprobation, which changes whether it exists, so 
  Gnarled Mass is 3/3, not 4/4.
board:
  - Gnarled Mass
  - Drogskol Captain
  - {card: Reprobation, attached_to: Drogskol Captain}
expect:
  objects:
    Gnarled Mass:
      name: Gnarled Mass
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Spirit]
      colors: [G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Drogskol Captain:
      name: Drogskol Captain
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Coward]
      colors: [W, U]
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Reprobation:
      name: Reprobation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Reprobation]
  depends:
    - {effect: Drogskol Captain, depends_on: Reprobation, because: existence, layer: '6'}
  order:
    '4': [Reprobation]
    '6': [Reprobation]
    7b: [Reprobation]
  loops: []
  never_applied: [Drogskol Captain]
  dies: []
