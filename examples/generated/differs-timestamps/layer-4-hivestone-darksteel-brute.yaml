title: 'differs:timestamps, layer 4: Hivestone, Darksteel Brute'
note: In layer 4, Darksteel Brute ability applies where the reading "timestamps" takes Hivestone, so
  Darksteel Brute has the subtype Sliver.
board:
  - Hivestone
  - Darksteel Brute
  - {resolve: Darksteel Brute, id: Darksteel Brute ability}
expect:
  objects:
    Hivestone:
      name: Hivestone
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Hivestone]
    Darksteel Brute:
      name: Darksteel Brute
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Beast, Sliver]
      colors: []
      power: 2
      toughness: 2
      keywords: [indestructible]
      mana: []
      abilities_from: [Darksteel Brute]
  depends:
    - {effect: Hivestone, depends_on: Darksteel Brute ability, because: applies_to, layer: '4'}
  order:
    '4': [Darksteel Brute ability, Hivestone]
    7b: [Darksteel Brute ability]
  loops: []
  never_applied: []
  dies: []
