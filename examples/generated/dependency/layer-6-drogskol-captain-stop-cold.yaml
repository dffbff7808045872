title: 'dependency, layer 6: Drogskol Captain, Stop Cold'
note: In layer 6, Drogskol Captain waits for Stop Cold, which changes whether it exists, so Gnarled 
  Mass is 3/3, not 4/4.
board:
  - Gnarled Mass
  - Drogskol Captain
  - {card: Stop Cold, attached_to: Drogskol Captain}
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
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Stop Cold:
      name: Stop Cold
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Stop Cold]
  depends:
    - {effect: Drogskol Captain, depends_on: Stop Cold, because: existence, layer: '6'}
  order:
    '6': [Stop Cold]
  loops: []
  never_applied: [Drogskol Captain]
  dies: []
