title: 'timestamp, layer 7b: Belt of Giant Strength, Reprobation'
note: In layer 7b, timestamps put Belt of Giant Strength before Reprobation, so Dryad Arbor is 0/1, 
  not 10/10.
board:
  - Dryad Arbor
  - {card: Belt of Giant Strength, attached_to: Dryad Arbor}
  - {card: Reprobation, attached_to: Dryad Arbor}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Coward]
      colors: [G]
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Belt of Giant Strength:
      name: Belt of Giant Strength
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [G]
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Belt of Giant Strength]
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
  depends: []
  order:
    '4': [Reprobation]
    '6': [Reprobation]
    7b: [Belt of Giant Strength, Reprobation]
  loops: []
  never_applied: []
  dies: []
