title: 'chain:2, layer 6: Kwende, Pride of Femeref, Rhox Pikemaster'
note: In layer 6, Kwende, Pride of Femeref depends on Rhox Pikemaster.
board: [Soldevi Sentry, 'Kwende, Pride of Femeref', Rhox Pikemaster]
expect:
  objects:
    Soldevi Sentry:
      name: Soldevi Sentry
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Soldier]
      colors: []
      power: 1
      toughness: 1
      keywords: [double strike, first strike]
      mana: []
      abilities_from: ['Kwende, Pride of Femeref', Rhox Pikemaster, Soldevi Sentry]
    Kwende, Pride of Femeref:
      name: Kwende, Pride of Femeref
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Knight]
      colors: [W]
      power: 2
      toughness: 2
      keywords: [double strike]
      mana: []
      abilities_from: ['Kwende, Pride of Femeref']
    Rhox Pikemaster:
      name: Rhox Pikemaster
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Rhino, Soldier]
      colors: [W]
      power: 3
      toughness: 3
      keywords: [first strike, double strike]
      mana: []
      abilities_from: ['Kwende, Pride of Femeref', Rhox Pikemaster]
  depends:
    - {effect: 'Kwende, Pride of Femeref', depends_on: Rhox Pikemaster, because: applies_to, layer: '6'}
  order:
    '6': [Rhox Pikemaster, 'Kwende, Pride of Femeref']
  loops: []
  never_applied: []
  dies: []
