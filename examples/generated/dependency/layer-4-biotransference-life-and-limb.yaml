title: 'dependency, layer 4: Biotransference, Life and Limb'
note: In layer 4, Biotransference waits for Life and Limb, which changes what it applies to, so 
  Forest has the type Artifact.
board: [Forest, Biotransference, Life and Limb]
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Biotransference:
      name: Biotransference
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [B]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Biotransference]
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
  depends:
    - {effect: Biotransference, depends_on: Life and Limb, because: applies_to, layer: '4'}
  order:
    '4': [Biotransference, Biotransference, Life and Limb, Biotransference]
    '5': [Life and Limb]
    7b: [Life and Limb]
  loops: []
  never_applied: []
  dies: []
