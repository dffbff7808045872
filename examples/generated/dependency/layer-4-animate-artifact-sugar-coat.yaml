title: 'dependency, layer 4: Animate Artifact, Sugar Coat'
note: In layer 4, Animate Artifact waits for Sugar Coat, which changes whether it exists, so Alpha 
  Myr has the type Creature.
board:
  - Alpha Myr
  - {card: Animate Artifact, attached_to: Alpha Myr}
  - {card: Sugar Coat, attached_to: Alpha Myr}
expect:
  objects:
    Alpha Myr:
      name: Alpha Myr
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Food]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Sugar Coat]
    Animate Artifact:
      name: Animate Artifact
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Animate Artifact]
    Sugar Coat:
      name: Sugar Coat
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Sugar Coat]
  depends:
    - {effect: Animate Artifact, depends_on: Sugar Coat, because: existence, layer: '4'}
  order:
    '4': [Sugar Coat, Animate Artifact]
    '5': [Sugar Coat]
    '6': [Sugar Coat]
    7b: [Animate Artifact]
  loops: []
  never_applied: []
  dies: []
