title: 'dependency, layer 4: Senator Peacock, Biotransference'
note: In layer 4, Senator Peacock waits for Biotransference, which changes what it applies to, so 
  Senator Peacock has the subtype Clue.
board: [Senator Peacock, Biotransference]
expect:
  objects:
    Senator Peacock:
      name: Senator Peacock
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Human, Advisor, Clue]
      colors: [U]
      power: 3
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [Senator Peacock]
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
  depends:
    - {effect: Senator Peacock, depends_on: Biotransference, because: applies_to, layer: '4'}
  order:
    '4': [Biotransference, Senator Peacock, Biotransference, Biotransference]
    '6': [Senator Peacock]
  loops: []
  never_applied: []
  dies: []
