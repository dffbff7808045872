title: 'differs:loop-whole, layer 4: Kormus Bell, Harbinger of the Seas, Ashaya, Soul of the Wild'
note: In layer 4, Ashaya, Soul of the Wild applies where the reading "loop-whole" takes Harbinger of
  the Seas, so Bayou lacks the subtype Forest.
board: [Bayou, Kormus Bell, Harbinger of the Seas, 'Ashaya, Soul of the Wild']
expect:
  objects:
    Bayou:
      name: Bayou
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Island]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: [U]
      abilities_from: []
    Kormus Bell:
      name: Kormus Bell
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Kormus Bell]
    Harbinger of the Seas:
      name: Harbinger of the Seas
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Merfolk, Wizard, Island]
      colors: [U]
      power: 2
      toughness: 2
      keywords: []
      mana: [U]
      abilities_from: []
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Island]
      colors: [G]
      power: 0
      toughness: 0
      keywords: []
      mana: [U]
      abilities_from: []
  depends:
    - {effect: Kormus Bell, depends_on: Harbinger of the Seas, because: applies_to, layer: '4'}
    - {effect: Harbinger of the Seas, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, 
        layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Kormus Bell, because: applies_to, layer: '4'}
  order:
    '4': [Kormus Bell, 'Ashaya, Soul of the Wild', Harbinger of the Seas]
    '5': [Kormus Bell]
    7b: [Kormus Bell]
  loops:
    - ['Ashaya, Soul of the Wild', Harbinger of the Seas, Kormus Bell]
  never_applied: ['Ashaya, Soul of the Wild']
  dies: ['Ashaya, Soul of the Wild']
