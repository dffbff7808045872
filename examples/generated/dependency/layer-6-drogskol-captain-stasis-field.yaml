title: 'dependency, layer 6: Drogskol Captain, Stasis Field'
note: In layer 6, Drogskol Captain waits for Stasis Field, which changes whether it exists, so 
  Gnarled Mass is 3/3, not 4/4.
board:
  - Gnarled Mass
  - Drogskol Captain
  - {card: Stasis Field, attached_to: Drogskol Captain}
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
      subtypes: [Spirit, Soldier]
      colors: [W, U]
      power: 0
      toughness: 2
      keywords: [defender]
      mana: []
      abilities_from: [Stasis Field]
    Stasis Field:
      name: Stasis Field
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Stasis Field]
  depends:
    - {effect: Drogskol Captain, depends_on: Stasis Field, because: existence, layer: '6'}
  order:
    '6': [Stasis Field]
    7b: [Stasis Field]
  loops: []
  never_applied: [Drogskol Captain]
  dies: []
