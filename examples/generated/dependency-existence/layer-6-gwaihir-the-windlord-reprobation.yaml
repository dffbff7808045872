title: 'dependency:existence, layer 6: Gwaihir the Windlord, Reprobation'
note: In layer 6, Gwaihir the Windlord waits for Reprobation, which changes whether it exists, so 
  Colorful Feiyi Sparrow lacks vigilance.
board:
  - Colorful Feiyi Sparrow
  - Gwaihir the Windlord
  - {card: Reprobation, attached_to: Gwaihir the Windlord}
expect:
  objects:
    Colorful Feiyi Sparrow:
      name: Colorful Feiyi Sparrow
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Bird]
      colors: [W]
      power: 1
      toughness: 3
      keywords: [flying]
      mana: []
      abilities_from: [Colorful Feiyi Sparrow]
    Gwaihir the Windlord:
      name: Gwaihir the Windlord
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Coward]
      colors: [W, U]
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Reprobation:
      name: Reprobation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Reprobation]
  depends:
    - {effect: Gwaihir the Windlord, depends_on: Reprobation, because: existence, layer: '6'}
  order:
    '4': [Reprobation]
    '6': [Reprobation]
    7b: [Reprobation]
  loops: []
  never_applied: [Gwaihir the Windlord]
  dies: []
