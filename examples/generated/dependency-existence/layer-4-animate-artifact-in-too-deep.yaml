title: 'dependency:existence, layer 4: Animate Artifact, In Too Deep'
note: In layer 4, Animate Artifact waits for In Too Deep, which changes whether it exists, so Gilded
  Sentinel has the type Creature.
board:
  - Gilded Sentinel
  - {card: Animate Artifact, attached_to: Gilded Sentinel}
  - {card: In Too Deep, attached_to: Gilded Sentinel}
expect:
  objects:
    Gilded Sentinel:
      name: Gilded Sentinel
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Clue]
      colors: []
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [In Too Deep]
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
    In Too Deep:
      name: In Too Deep
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [split second, enchant]
      mana: []
      abilities_from: [In Too Deep]
  depends:
    - {effect: Animate Artifact, depends_on: In Too Deep, because: existence, layer: '4'}
  order:
    '4': [In Too Deep, Animate Artifact]
    '5': [In Too Deep]
    '6': [In Too Deep]
    7b: [Animate Artifact]
  loops: []
  never_applied: []
  dies: []
