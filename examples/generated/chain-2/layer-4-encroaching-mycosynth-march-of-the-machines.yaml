title: 'chain:2, layer 4: Encroaching Mycosynth, March of the Machines'
note: In layer 4, March of the Machines depends on Encroaching Mycosynth.
board: [Encroaching Mycosynth, March of the Machines]
expect:
  objects:
    Encroaching Mycosynth:
      name: Encroaching Mycosynth
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: []
      colors: [U]
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [Encroaching Mycosynth]
    March of the Machines:
      name: March of the Machines
      controller: you
      supertypes: []
      types: [Enchantment, Artifact, Creature]
      subtypes: []
      colors: [U]
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [March of the Machines]
  depends:
    - {effect: March of the Machines, depends_on: Encroaching Mycosynth, because: applies_to, layer: '4'}
  order:
    '4': [Encroaching Mycosynth, Encroaching Mycosynth, Encroaching Mycosynth, March of the Machines]
    7b: [March of the Machines]
  loops: []
  never_applied: []
  dies: []
