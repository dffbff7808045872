title: 'dependency, layer 4: Biotransference, Ambush Commander'
note: In layer 4, Biotransference waits for Ambush Commander, which changes what it applies to, so 
  Forest has the type Artifact.
board: [Forest, Biotransference, Ambush Commander]
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Elf]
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
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Elf]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Ambush Commander]
  depends:
    - {effect: Biotransference, depends_on: Ambush Commander, because: applies_to, layer: '4'}
  order:
    '4': [Biotransference, Biotransference, Ambush Commander, Biotransference]
    '5': [Ambush Commander]
    7b: [Ambush Commander]
  loops: []
  never_applied: []
  dies: []
