title: 'bystander, layer 4: Rusted Relic, Encroaching Mycosynth'
note: In layer 4, Axebane Stag has no effect, yet it puts Encroaching Mycosynth before Rusted Relic,
  so Rusted Relic has the type Creature.
board: [Axebane Stag, Rusted Relic, Encroaching Mycosynth]
expect:
  objects:
    Axebane Stag:
      name: Axebane Stag
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Elk]
      colors: [G]
      power: 6
      toughness: 7
      keywords: []
      mana: []
      abilities: []
    Rusted Relic:
      name: Rusted Relic
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [Rusted Relic]
    Encroaching Mycosynth:
      name: Encroaching Mycosynth
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Encroaching Mycosynth]
  depends:
    - {effect: Rusted Relic, depends_on: Encroaching Mycosynth, because: existence, layer: '4'}
  order:
    '4': [Encroaching Mycosynth, Rusted Relic, Encroaching Mycosynth, Encroaching Mycosynth]
    7b: [Rusted Relic]
  loops: []
  never_applied: []
  dies: []
